### The campaign, today's fleet and the even match.

finish_first = A game is under way. Finish it, or say "new game" first.
even_match = Even match.
short_game =
    This is a short game, with letters from A to E and numbers from 1 to 5.
    A letter and a number name one square of the sea.
    I have hidden your 3 ships. The captain has 3 too, and you win if you find them first.

## The campaign

mission = Mission { $number } of { $count }: { $title }.
mission_locked = That mission is not open yet. Say "campaign" for mission { $number }.
no_such_mission = The missions run from 1 to { $count }.
missions_won = Missions won: { $number } of { $count }.
mission_to_win = The next to win is mission { $number }: { $title }.
mission_won = Mission { $number } is complete.
campaign_won = You have won the whole campaign! Puddle, Barnacle and Frost all salute you.
campaign_over = You have won every mission. To play one again, say its number, as in "mission 3".

## Each mission's title and briefing: a sentence of story, and then the one thing to learn

title_of_mission_1 = Harbour Patrol
briefing_of_mission_1 =
    Captain Puddle has sailed into our harbour, which runs from A1 to H8.
    When you hit a ship, try the squares beside that hit until it sinks.
title_of_mission_2 = The Chase
briefing_of_mission_2 =
    Puddle is running for the open sea, and every hit earns another shot.
    If you do not know where to aim, say "hint", and then ask "why".
title_of_mission_3 = Fog
briefing_of_mission_3 =
    In this fog you learn a ship's name only when it sinks.
    Say "my hits" to hear where a ship is still waiting to be finished.
title_of_mission_4 = Castaway
briefing_of_mission_4 =
    Each side hides a captive on an island, and you must find Puddle's as well as sink the fleet.
    Say "rules" to hear where the islands are.
title_of_mission_5 = Broadside
briefing_of_mission_5 =
    Captain Barnacle fires every gun at once, and so do you: one shot for each ship afloat.
    Call squares that are far apart, and then say "fire".
title_of_mission_6 = Secret Weapons
briefing_of_mission_6 =
    Both fleets now carry special weapons, and each is lost when its ship sinks.
    Say "weapons" to hear yours, and use them early, as in "big missile E5".
title_of_mission_7 = Strange Ships
briefing_of_mission_7 =
    Barnacle has borrowed a fleet from outer space, and its ships bend round corners.
    After a hit, ask where that ship can lie, as in "where can the raider be".
title_of_mission_8 = The Ice Fleet
briefing_of_mission_8 =
    Only Captain Frost is left, and she never wastes a shot.
    Search every other square, like one colour of a chessboard, and no ship can hide.

## Today's fleet

daily = Today's fleet does not fire back. Par is { $par } shots.
daily_again = You have sunk this fleet already, in { $shots } shots, so this is only practice.
daily_tried = This fleet has had another try, so this is only practice.
daily_of_another_day = This is the fleet of an earlier day. Par is { $par } shots.
daily_under = { $count ->
    [one] That is { $count } shot under par!
   *[other] That is { $count } shots under par!
}
daily_level = That is exactly par!
daily_over = { $count ->
    [one] That is { $count } shot over par.
   *[other] That is { $count } shots over par.
}
daily_practice = That was practice. Your score stays at { $shots }.
daily_unscored = That was practice, so it gives no score.
streak_begun = Come back tomorrow for a new fleet, and a streak.
streak = { $count ->
    [one] Your streak is { $count } day.
   *[other] Your streak is { $count } days.
}
no_streak = You have no streak yet. To begin one, say "today's fleet" and sink it.
par = { $today ->
    [yes] Par for today's fleet is { $par } shots, which is what the expert took.
   *[no] Par for this fleet is { $par } shots, which is what the expert took.
}
par_score = You took { $shots }.

## One tip follows each of a player's first few games.

tip_debrief = To hear your best shot and your costliest, say "how did I do".
tip_even_match = For an opponent of just your strength, say "even match".
tip_campaign = For eight missions against three captains, say "campaign".
tip_daily = There is a new puzzle each day: say "today's fleet".
