;;; The codes for colours, fonts and references in text.

(local [size 4])

(procedure (try text &tmp width handle)
  (TextSize @size text 0 -1)
  (report [size SIZE_HEIGHT] [size SIZE_WIDTH])
  (for ((= width 0)) (< width 130) ((+= width 21))
    (TextSize @size text 0 width)
    (= handle
      (Display text D_AT 41 3 D_WIDTH width D_ALIGN (- (mod (/ width 21) 3) 1) D_COLOUR 9
        D_BACKGROUND 255 D_SAVE))
    (report [size SIZE_HEIGHT] [size SIZE_WIDTH])
    (Display {} D_RESTORE handle)))

(procedure (main &tmp boxes index)
  (showPicture CHECKS)
  (try {No |c1|colours|c| or |f1|fonts yet})
  (TextColors 20 30 200)
  (TextFonts 0 LARGE)
  (try {Plain, |c1|coloured over the end of a line,|c| |f1|large |c2|and coloured|f| then small})
  (try {|f1|\nbreaks|f0|\n\n|c0||| and |x|unknown|c7| codes|f1|})
  (try {|f1|Unpronounce|c1|ably_long|c2 and more| words})

  (openWindow 30 30 120 250 {A |c1|coloured|c| title} 4 -1 9 40)
  (Widget type: CONTROL_BUTTON state: 1 place: 4 50 100 70 text: {|c2|Press |f1|me})
  (report (DrawControl Widget))
  (Widget type: CONTROL_TEXT place: 4 4 200 40 text: {See |r|this|r| and |f1||r|that|r|.})
  (= boxes (DrawControl Widget))
  (for ((= index 0)) (< index 24) ((+= index 4))
    (report (Memory 5 (+ boxes index)) (Memory 5 (+ boxes index 2)))))
