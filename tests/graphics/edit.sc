;;; An edit control under the keys of edit.play.

(local [line 20])

(procedure (main &tmp cycle)
  (showPicture CHECKS)
  (openWindow 20 40 60 280 0 0 -1 BLACK WHITE)
  (StrCpy @line {look})
  (Widget type: CONTROL_EDIT state: 9 place: 4 4 100 13 text: @line cursor: 4 max: 20)
  (DrawControl Widget)
  (for ((= cycle 0)) (< cycle 400) ((++ cycle))
    (GetEvent EVENT_ANY RawEvent)
    (EditControl Widget RawEvent)
    (if (== cycle 250)
      (Widget max: 5))
    (Wait 1))
  (report (Widget cursor?) (StrLen @line)))
