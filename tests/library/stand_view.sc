; An Actor rests in its `standView`, and keeps any other pose that it is given.

(instance guard of Actor
  (properties view (view block) standView (view slab) talkView (view face) x 100 y 150))

(procedure (Tell)
  (Trace
    (switch (guard view?)
      ((view block) "walking")
      ((view slab) "standing")
      (else "something else"))))

(procedure (main)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (guard init:)
  (theGame doit:)
  (Tell) ; expect: standing
  (guard setMotion: MoveTo 109 150)
  (theGame doit:)
  (Tell) ; expect: walking
  (while (guard mover?)
    (theGame doit:))
  (Tell) ; expect: standing
  (guard say: "Halt.")
  ; input: wait 10
  ; input: key enter
  (Tell) ; expect: standing
  (guard view: (view marker))
  (theGame doit:)
  (Tell)) ; expect: something else
