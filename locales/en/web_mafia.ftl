web-mafia-confirm = Confirm
web-mafia-selected = Your choice: { $name }. Confirm it.
web-mafia-forbidden = You cannot choose that player. Choose another.
web-mafia-voted = { $count } of { $of } have voted.
web-mafia-abstained = For nobody: { $count }
web-mafia-innocent = not mafia
web-mafia-guarded = guarded last
web-mafia-citizens = Citizens
web-mafia-talk = While this card is up, you can write to your partners in the table talk.
# Why the viewer cannot talk.
web-mafia-silence = { $who ->
        [spectator] Spectators cannot talk until the match ends.
        [out] You are out, and cannot talk until the match ends.
       *[player] The town sleeps until morning. Only the mafia talk, with their role card up.
    }
