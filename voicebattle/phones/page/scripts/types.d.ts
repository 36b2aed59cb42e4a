// What the game sends. phones/lobby.py and phones/phone_seat.py make these, and schema.py checks taps.

type Shape = [row: number, column: number][];

interface Button {
  id: string;
  label: string;
  icon?: string;
  detail?: string;
  badge?: string;
  shape?: Shape;
  ship?: string;
  pressed?: boolean;
  idle?: boolean;
  repeats?: boolean;
}

type Cell = [name: string, seen: string, marked: string, whyUnfit: string];

interface Draggable {
  shape: Shape;
  offGrid: string;
  obstacles: Record<number, string>;
}

interface Grid {
  side: number;
  own: boolean;
  title: string;
  caption: string;
  columns: number;
  cells: Cell[];
  ships: { ship: string; squares: number[]; selected: boolean }[];
  spot: number | null;
  heading: string;
  draggable: Record<string, Draggable>;
  tally: string;
  fleet: [size: number, present: boolean][];
}

type Effect =
  | { kind: "hit"; side: number }
  | { kind: "sunk"; side: number; text: string; ship: string; shape: Shape };

type NewsItem = [number: number, text: string, brief: string, own: boolean, effects: Effect[]];

interface AnyView {
  words: Record<string, string>;
  said: [number: number, text: string];
  visit?: string;
}

interface DoorView extends AnyView {
  screen: "code" | "sides" | "waiting" | "elsewhere" | "off" | "ended";
  sides?: Button[];
}

interface ConsoleView extends AnyView {
  screen: "console";
  key?: string;
  taken: number;
  name: string;
  moment: string;
  mood: "menu" | "place" | "aim" | "wait" | "answer" | "dispute" | "won" | "over";
  status: string;
  detail: string;
  message: string[];
  news: NewsItem[];
  front: number | null;
  grids: Grid[];
  cards: Button[];
  main: Button[];
  tools: Button[];
  more: Button[];
  sheet: { id: string; title: string; buttons: Button[] } | null;
  keys: [letter: string, direction: string][];
}

type View = DoorView | ConsoleView;

type Tap =
  | { choice: string }
  | { words: string }
  | { key: number | string }
  | { grid: number; square: string }
  | { ship: string; row: number; column: number };
