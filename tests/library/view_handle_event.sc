; The whole cast hears every event but a direction, which goes to the User's alterEgo alone.
; sci0 only: it types a command, and expects no key releases.

(class Ear of View
  (method (handleEvent event)
    (Trace "%s hears %x" name (event type?))))

(instance first of Ear)
(instance second of Ear)

(instance hero of Actor
  (method (handleEvent event)
    (Trace "hero hears %x" (event type?))))

(instance game of Script
  (method (handleEvent event)
    (event claimed: TRUE)))

(procedure (main)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (first init:)
  (hero init:)
  (second init:)
  (User alterEgo: hero, canControl: TRUE)
  (theGame setScript: game)
  (Wait 30)
  (theGame doit:)
  ; expect: first hears 4
  ; expect: hero hears 4
  ; expect: second hears 4
  (theGame doit:) ; expect: hero hears 40
  (theGame doit:)
  ; expect: first hears 1
  ; expect: hero hears 1
  ; expect: second hears 1
  (theGame doit:)
  ; expect: first hears 2
  ; expect: hero hears 2
  ; expect: second hears 2
  (User said: "look"))
  ; expect: first hears 80
  ; expect: hero hears 80
  ; expect: second hears 80

; input: key a
; input: key left
; input: click 10 50
