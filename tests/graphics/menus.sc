;;; The menus under the keys and clicks of menus.play, over a moving cast.

(enum 109 M_SAID M_TEXT M_KEY M_ENABLED M_TAG)

(instance post of Prop
  (properties view SHAPES x 100 y 60 priority 15 signal SIG_FIXED_PRIORITY))

#ifdef SCI_0
(procedure (say line)
  (RawEvent type: EVENT_SAID)
  (Parse line RawEvent)
  (report (MenuSelect RawEvent) (RawEvent claimed?)))
#endif

(procedure (main &tmp cycle item)
  (AddMenu { File } {Save`#5:Restore`#7:--!:Inventory`^I:Quit`^q=7})
  (AddMenu { Speed } {Faster`+:Normal`=:Exit`@x :Last`#0})
  (AddMenu { A title far to the right } {No keys in this one, but a long line of text:Second})
  (SetMenu $201 M_ENABLED 0)
  (SetMenu $102 M_KEY 90 M_TAG 3)
  (SetMenu $302 M_TEXT {Changed})
  (SetMenu $104 M_SAID 'look')
  (SetMenu $201 M_SAID 'take')
  (showPicture CHECKS)
  (report (GetMenu $102 M_TAG) (GetMenu $102 M_KEY) (GetMenu $201 M_ENABLED) (GetMenu $101 M_KEY))
  (DrawStatus (GetMenu $302 M_TEXT))
  (hold)
#ifdef SCI_0
  (say {look})
  (say {take})
#endif
  (DrawMenuBar 1)
  (post init:)
  (for ((= cycle 0)) (< cycle 150) ((++ cycle))
    (Animate (cast elements?) 0)
    (RawEvent claimed: 0)
    (if (GetEvent EVENT_ANY RawEvent)
      (= item (MenuSelect RawEvent))
      (report item (RawEvent claimed?) (RawEvent type?)))
    (Wait 1)))
