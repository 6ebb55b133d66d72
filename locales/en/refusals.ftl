# One message for each refusal code. A game's own are in its file.

refusal-malformed_json = That is not a JSON object.
refusal-bad_fields = A field is missing or has the wrong type.
refusal-unknown_command = There is no such command.
refusal-bad_id = A command needs an id: a string of 1 to 64 bytes.
refusal-id_reused = That id belongs to another command. Send this one with a new id.
refusal-frame_too_large = The message is over 16 KiB.
refusal-body_too_large = The request is over 16 KiB.
refusal-not_found = There is nothing at this address.
refusal-method_not_allowed = This address does not take that method.
refusal-upgrade_required = This address takes WebSocket connections only. If there is a proxy, it must pass the Upgrade header on.
refusal-unauthorized = You are not logged in. Enter your name to play.
refusal-link_expired = That link has been used or has expired. Ask for a new one.
refusal-bad_init_data = Telegram did not confirm who you are. Close this and open it from the bot again.
refusal-telegram_off = This server's Telegram bot is not running.
refusal-foreign_origin = The request came from another site and was refused.
refusal-rate_limited = Too fast. Wait a moment and try again.
refusal-unavailable = The server could not save that, so nothing changed. Try again.
refusal-unconfirmed = The server could not confirm that. Try again: it will not count twice.

refusal-bad_name = A name needs 1 to 32 characters.
refusal-bad_remark = A message needs 1 to 200 characters.
refusal-unknown_game = There is no such game.
refusal-unknown_bot = There is no such bot. Choose random, greedy (also called lowest) or expert.
refusal-unknown_option = This game has no such option or choice.
refusal-unknown_member = They are not in this room.
refusal-too_few_seats = A room needs at least 2 seats.
refusal-too_many_seats = A room seats at most 6 players.

refusal-room_not_found = There is no such room. Check the code, or create a new room.
refusal-room_name_taken = A room with that name already exists. Pick another name.
refusal-room_full = Every seat is taken. You can watch until one is free.
refusal-match_in_progress = A match is on. You can watch until it ends.
refusal-not_a_member = You are not in this room. Join it first.
refusal-kicked = The host has removed you from this room.
refusal-not_host = Only the host can do that.
refusal-not_a_player = That is for players, not spectators.
refusal-already_seated = You already have a seat.
refusal-already_host = You are the host, so you can start whenever you like.
refusal-not_enough_players = A match needs at least 2 players. Invite a friend or add a bot.
refusal-seats_taken = More players than that are already seated.
refusal-kicking_yourself = You cannot remove yourself. Leave the room instead.
refusal-cannot_be_host = Only a person with a seat can be the host.
refusal-last_player = You are the only person with a seat, so the room needs you in it.
refusal-no_free_seat = Every seat is taken. Free one first.
refusal-wait_for_match = That has to wait until the match is over.

refusal-watching_forbidden = The host does not allow watching.
refusal-not_a_tournament = This room is not a tournament.
refusal-bad_table_size = A tournament table seats 2 to 6 players.
refusal-bad_rounds = A tournament has 1 to 10 rounds.
refusal-bad_entrant_limit = A tournament takes 4 to 64 entrants.
refusal-clock_needed = A tournament needs a clock, or one player could hold everyone up.
refusal-not_enough_entrants = A tournament needs at least 4 entrants. Invite friends or add bots.
refusal-already_entered = You have already entered this tournament.
refusal-tournament_full = The tournament is full.
refusal-tournament_started = The tournament has started, so its entrants and rules are fixed.
refusal-tournament_table = This is a tournament table: the tournament picks its players and its rules.

refusal-no_match = No match is on right now.
refusal-excluded = You are out of this match. You can watch, and play the next one.
refusal-unknown_action = This game has no such move.
refusal-stale_turn = Too late: the table has changed. Look again.
