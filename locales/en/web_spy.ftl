web-spy-place = The place
web-spy-cross_out = Cross out
web-spy-crossing = Tap a place to cross it out for yourself.
web-spy-guess = Your guess: { $place }
web-spy-guess-warning = This ends the match. If you are right you win, and if not you lose.
web-spy-give_up = Give up?
web-spy-give_up-warning = You will lose. A guess costs nothing, and may still win.
