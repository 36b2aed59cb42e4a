// Two ways to carry the same messages: a WebSocket, and plain requests for where that cannot connect.

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(data: string | ArrayBuffer) => void} onData
 * @property {() => void} onClose
 *
 * @typedef {object} Transport
 * @property {(text: string) => void} send
 * @property {() => void} close After this, its listener hears nothing.
 */

/** @param {Listener} listener @returns {Transport} */
export function bySocket({ onOpen, onData, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  socket.binaryType = "arraybuffer";
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => onData(data);
  socket.onclose = onClose;
  const pings = setInterval(() => send('{"do":"ping"}'), 2000);
  /** @param {string} text */
  function send(text) {
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }
  function close() {
    clearInterval(pings);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  return { send, close };
}

/** phones/serving/polling.py describes the requests. @param {Listener} listener @returns {Transport} */
export function byRequests({ onOpen, onData, onClose }) {
  const ending = new AbortController();
  let token = "";
  /** @type {Promise<unknown>} */
  let sending = Promise.resolve();

  /** @param {string} step */
  async function post(step, body = "") {
    const options = { method: "POST", body, headers: { "Link-Token": token } };
    const response = await fetch(`/link/${step}`, { ...options, signal: ending.signal });
    if (!response.ok) throw new Error(response.statusText);
    const isSound = response.headers.get("Content-Type") === "audio/wav";
    return isSound ? response.arrayBuffer() : response.text();
  }

  function fail() {
    if (!ending.signal.aborted) onClose();
  }

  /** @param {string | ArrayBuffer} data */
  function take(data) {
    if (ending.signal.aborted) return;
    post("wait").then(take, fail);
    onData(data);
  }

  post("open").then((given) => {
    if (ending.signal.aborted) return;
    token = `${given}`;
    post("wait").then(take, fail);
    onOpen();
  }, fail);

  return {
    send(text) {
      sending = sending.then(() => post("send", text)).catch(fail); // In order, one at a time.
    },
    close: () => ending.abort(),
  };
}
