;;; Every call, with numbers from the ends of their range and near the edges of the screen.

(local
  [odd 12] = [$8000 $8001 -321 -1 0 1 2 189 199 320 $7FFE $7FFF])

#ifdef SCI_1_1
(class Post of Prop
  (properties view SHAPES maxScale 0))
#endif

(procedure (any)
  (return (if (Random 0 1) [odd (Random 0 11)] else (Random 0 200))))

(procedure (main &tmp round window [line 20])
#ifdef SCI_1_1
  (Post init:)
#endif
  (for ((= round 0)) (< round 3000) ((++ round))
    (= window (openWindow (any) (any) (any) (any) {Title} (Random 0 7) (any) (any) (any)))
    (StrCpy @line {Some text\nin two lines})
    (Graph (Random 7 14) (any) (any) (any) (any) (any) (any) (any) (any))
    (Graph G_LINE (any) (any) (any) (any) (any) (any) (any))
    (Display @line D_AT (any) (any) D_WIDTH (any) D_ALIGN (any) D_BACKGROUND (any) D_GREY 1)
    (DrawCel SHAPES (any) (any) (any) (any) (any))
    (CoordPri (any) (any))
#ifdef SCI_1_1
    (SetCursor (any) (any))
    (SetCursor (any) (any) (any) (any))
    (SetCursor SHAPES (any) (any) (any) (any))
    (GetEvent EVENT_ANY RawEvent)
    (DrawCel WARM (any) (any) (any) (any) (any) (any) (any))
    (IsItSkip SHAPES (any) (any) (any) (any))
    (Palette P_INTENSITY (any) (any) (any))
    (Palette P_CLEAR_FLAGS (any) (any) (any))
    (Palette P_CYCLE (any) (any) (any))
    (Palette P_RESTORE (any))
    (PalVary V_START DUSK (any) (any) (any))
    (PalVary V_REVERSE (any) (any) (any))
    (Post scaleSignal: (Random 0 3) scaleX: (any) scaleY: (any) maxScale: (any) x: (any) y: (any))
    (Animate (cast elements?) 0)
#else
    (SetCursor (cursor arrow) 1 (any) (any))
#endif
    (Widget type: (Random 1 7) state: (any) text: @line view: SHAPES x: (any) cursor: (any) max: 30)
    (Widget place: (any) (any) (any) (any))
    (DrawControl Widget)
    (RawEvent type: EVENT_KEY_DOWN message: (any))
    (EditControl Widget RawEvent)
    (DisposeWindow window)
    (if (not (mod round 20))
      (SetPort (any) (any) (any) (any) (any) (any))
      (DrawPic (Random 1 12) (| (Random 0 43) (* $4000 (Random 0 1))) (any) (any))
      (Animate 0))))
