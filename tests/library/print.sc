; What Print returns for each way of closing it.

(procedure (Ask)
  (return (Print "Which?" #title "Doors" #button "Left" 10 #button "Middle" 20 #button "Right" 30)))

(procedure (main &tmp [name 6])
  (ShowPicture (pic stage) STYLE_AT_ONCE TRUE)
  (Trace "enter %d" (Print "One.")) ; expect: enter 1
  ; message: One.
  ; input: wait 10
  ; input: key x
  ; input: key enter
  (Trace "escape %d" (Printf "%s %d." "Number" 2)) ; expect: escape 0
  ; message: Number 2.
  ; input: wait 10
  ; input: key esc
  (Trace "click %d" (Print "Three." #icon (view slab) 0 0 #at 400 -50 #width 60)) ; expect: click 1
  ; message: Three.
  ; input: wait 10
  ; input: click 5 180
  (Trace "first %d" (Ask)) ; expect: first 10
  ; message: Doors | Which? | Left | Middle | Right
  ; input: wait 10
  ; input: key enter
  ; input: wait 10
  (Wait 5)
  (Trace "round by keys %d" (Ask)) ; expect: round by keys 30
  ; message: Doors | Which? | Left | Middle | Right
  ; input: key tab
  ; input: key left
  ; input: key left
  ; input: wait 10
  ; input: key space
  ; input: wait 10
  (Wait 5)
  (Trace "clicked %d" (Ask)) ; expect: clicked 20
  ; message: Doors | Which? | Left | Middle | Right
  ; input: click 5 180
  ; input: wait 10
  ; input: click 158 118
  (StrCpy @name "Jo")
  (Trace "%d %s" (Print "Name?" #edit @name 6) @name) ; expect: 1 Jan ab
  ; message: Name? | Jo
  ; input: wait 10
  ; input: key backspace
  ; input: type an abcdef
  ; input: wait 40
  ; input: key enter
  (Trace "timed %d" (Print "Brief." #time 1)) ; expect: timed 1
  ; message: Brief.
  (Trace "dismissed %d" (Print "Long." #time 500)) ; expect: dismissed 0
  ; message: Long.
  ; input: wait 90
  ; input: key esc
  (Trace "{shown 0 70 320 190}") ; expect: grey
  (Wait 1))
