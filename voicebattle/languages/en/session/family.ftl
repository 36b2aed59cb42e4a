### A team, the evening's score, and the winner staying on.

crew_order = You shoot in this order: { $names }.
you_yourself = you
ask_team = Shall { $names } play as one team, against the computer?
ask_joins = { $names_count ->
    [one] Is { $names } joining your side?
   *[other] Are { $names } joining your side?
}
ask_leaves = Is { $names } leaving the team?
name_given_twice = Two of you are called { $name }. Give one of you another name.
crew_names = To be called by name, each of you can tell me yours.

## The evening. $names lists those who have won $count games each.

evening_you = you
evening_computer = the computer
evening_no_wins = Nobody has won a game yet tonight.
evening_wins = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
evening_leaders = { $names_count ->
    [one] { $you ->
        [yes] You have won the most tonight: { evening_wins } of { $games }.
       *[no] { CAPITAL($names) } has won the most tonight: { evening_wins } of { $games }.
    }
   *[other] { $team ->
        [yes] { CAPITAL($names) } have won the most tonight, as a team: { evening_wins } of { $games }.
       *[no] { CAPITAL($names) } are level tonight, with { evening_wins } each.
    }
}
evening_others = { $names_count ->
    [one] { CAPITAL($names) } won { evening_wins }.
   *[other] { CAPITAL($names) } won { evening_wins } each.
}

## The winner stays on

winner_will_stay = The winner will stay on. To stop that after a game, say "same players".
winner_will_not_stay = The same players will play again.
winner_stays_needs_two = The winner can stay on only when two people play each other.
winner_stays = { CAPITAL($side) } stays on.
next_player = { $name } plays next. If it is somebody else, tell me your name.
next_player_unknown = Next player, tell me your name.
