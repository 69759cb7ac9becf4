;;; What differs between the targets, as SCI1.1 has it.

;;; Styles that are numbered by target, and the one that a Room has unless it says otherwise.
(define STYLE_PIXELS  9)
(define STYLE_FADE   10)
(define ROOM_STYLE STYLE_FADE)

;;; Whether a picture has been drawn that the next Animate will show.
(define PICTURE_PENDING picturePending)

;;; In a Motion: takes the next step along its line, if one is due.
(define TAKE_STEP (if (> (++ b-moveCnt) (client moveSpeed?)) (= b-moveCnt 0) (line doit:)))

;;; The usual answer to F1.
(define HOW_TO_PLAY "Click to do what the cursor shows. A right click changes it: walk, look, use,
  talk.\n\nPoint at the top of the screen for the verb bar, your things and the settings.\n\nSpace
  names all that is in the room. Tab shows what you carry, F5 saves and F7 restores.")

;;; How far to the side of a View ego stands to use it.
(define ELBOW_ROOM (Clamp (/ (- (ego nsRight?) (ego nsLeft?)) 2) 4 (- reach 2)))

;;; The `scaleX` and `scaleY` of a cel at its own size.
(define FULL_SCALE 128)

;;; The first colours of art/sci11/interface.colours.png, which no room or lighting changes.
(enum 16 SHADOW PAPER RAISED LIT DIM_INK INK PALE_GOLD GOLD BRONZE DARK_BRONZE)

;;; Functions of Palette and of PalVary, and the palette that a game starts with.
(enum 1 PALETTE_LOAD PALETTE_INTENSITY = 4 PALETTE_ANIMATE = 6)
(define PALETTE_FORCE 2)
(enum VARY_START VARY_STEP = 2 VARY_STOP)
(define FIRST_PALETTE 999)

;;; How DrawSlab draws a button.
(enum SLAB_PLAIN SLAB_MARKED SLAB_CHOSEN SLAB_SUNK)

;;; The cels of the view `verbIcons`, after those of the five cursors.
(enum 5 ICON_INVENTORY ICON_HINT ICON_SAVE ICON_RESTORE ICON_SETTINGS ICON_CLOSE ICON_MORE)
