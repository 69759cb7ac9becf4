; The line above the picture: its usual text, text of the author's own, and switching it off.
; sci0 only: its colours are not those of sci11.

(instance weather of Code
  (method (doit buffer)
    (StrCpy buffer "")))

(procedure (main &tmp [line 60])
  (Trace "[%s]" (StatusLine showStr: @line)) ; expect: [ status_line.sc ]
  (StatusLine enable:)
  (Trace "{shown 0 -10 100 -1}, {shown 220 -10 320 -1}") ; expect: black and white, white
  (Wait 1)
  (= possibleScore 9)
  (theGame changeScore: 4, changeScore: -1)
  (Trace (- (StrEnd (StatusLine showStr: @line)) 13)) ; expect: Score: 3 of 9
  (Trace "{shown 220 -10 320 -1}") ; expect: black and white
  (Wait 1)
  (StatusLine code: weather, doit:)
  (Trace "{shown 0 -10 320 -1}") ; expect: white
  (Wait 1)
  (StatusLine disable:, doit:)
  (Trace "{shown 0 -10 320 0}") ; expect: black
  (Wait 1))
