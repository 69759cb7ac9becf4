; A speaker's name comes with each text, and in sci11 the portrait talks and blinks.

(instance baker of Talker
  (properties portrait (view face) label "The baker"))

#ifdef SCI_1_1
;;; The mouth is black when shut and red when open. The eyes are green when open and blue when shut.
(procedure (Watch portrait ticks)
  (portrait doit: ticks)
  (Trace "mouth {shown 10 16}, eyes {shown 10 6}")
  (Wait 1))
#endif

(procedure (main &tmp portrait)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (Animate 0)
  (baker say: "Bread?")
  (Wait 2)
  (baker say: "Or buns?")
  ; message: The baker | Bread?
  ; message: The baker | Or buns?
  ; input: wait 10
  ; input: key enter
  (Trace "said") ; expect: said
#ifdef SCI_1_1
  (= portrait ((Portrait new:) view: (view face), text: "ab  cd", fit:, draw:, myself:))
  (Watch portrait 0) ; sci11 expect: mouth red, eyes green
  (Watch portrait 6) ; sci11 expect: mouth black, eyes green
  (Watch portrait 12) ; sci11 expect: mouth red, eyes green
  (Watch portrait 54) ; sci11 expect: mouth black, eyes blue
  (Watch portrait 60) ; sci11 expect: mouth black, eyes green
#endif
  ; input: wait 10
  ; input: key enter
  )
