;;; Every style, then the same style again when none is given.

#ifdef SCI_1_1
(local
  [styles 27] = [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 -1
    $8000 $8001 $8002 $8005 $8006 $8007 $8008 $8009 $800a $800b])
#else
(local
  [styles 27] = [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 27 30 40 41 42 43 -1])
#endif

(procedure (main &tmp index)
  (showPicture CHECKS)
  (for ((= index 0)) (< index 27) ((++ index))
    (DrawPic STRIPES [styles index])
    (Animate 0)
    (hold)
    (DrawPic CHECKS)
    (Animate 0)
    (hold))
  (ShakeScreen 2 3)
  (report (PicNotValid 2) (PicNotValid 0))
  (ShakeScreen)
  (report 1))
