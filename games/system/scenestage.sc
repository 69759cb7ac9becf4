;;; What a cut-scene shows. Places and sizes are the canvas's until a part is painted.
;;;
;;; A scene's table begins with the entries named below. A look is one image, shape or colour of
;;; text, drawn beforehand in several sizes. Cels are numbered right through the scene's views.

(selectors scaleX scaleY showsTooMuch layersNestTooDeeply)

(enum
  SCREEN_SPAN CANVAS_SPAN   ; the scale
  MARGIN_X MARGIN_Y         ; where the canvas begins on the screen
  BAR_CEL                   ; covers a margin, or is -1
  VIEWS_AT                  ; pairs of a first cel and a view, the last view first
  LOOKS_AT)                 ; where each look and each easing curve is
#ifdef SCI_1_1
; A look with a palette has, before the first cel of each size, a drawing in those colours.
(enum LOOK_WIDE LOOK_HIGH LOOK_SIZES LOOK_PALETTE LOOK_COVER LOOK_WORDS)
#else
(enum LOOK_WIDE LOOK_HIGH LOOK_SIZES LOOK_WORDS)
#endif
; For letters, the columns are the characters.
(enum DRAWN_WIDE DRAWN_HIGH DRAWN_CEL DRAWN_FADES DRAWN_COLUMNS DRAWN_ROWS DRAWN_LINE DRAWN_WORDS)

(define WHOLE 1000)         ; of alpha, and of a layer's size
(define FADE_STEPS 4)
(define CURVE_STEPS 64)
(define LOOP_CELS 255)
(define FARTHEST 16000)
(define MOST_CELS 5000)
(define MOST_LAYERS 50)
(define LINE_BREAK 10)
; Animate draws by y, so this puts a scene's cels after the room's. Their z says where they are.
(define FIRST_ORDER 1000)

(local
  sprites     ; a kernel list, for Animate
  unused      ; the first node of it that this frame has not filled
  filled
  lineWidth   ; of the line that was last measured
  tweens
  typing)     ; the texts that are being typed

(procedure (table index)
  (return (curScene table: index)))

(procedure (scaled value times over)
  (return (Clamp (if (== times over) value else (Scale value times over)) (- FARTHEST) FARTHEST)))

(procedure (onScreen length)
  (return (scaled length (table SCREEN_SPAN) (table CANVAS_SPAN))))

;;; Where the table has the entry of the view that holds a cel.
(procedure (viewEntry cel &tmp at)
  (for ((= at (table VIEWS_AT))) (> (table at) cel) ((+= at 2)))
  (return at))

(procedure (celWidth cel &tmp at)
  (-= cel (table (= at (viewEntry cel))))
  (return (CelWide (table (+ at 1)) (/ cel LOOP_CELS) (mod cel LOOP_CELS))))

;;; Shows a cel in front of those so far, and returns its width.
(procedure (showCel cel left top &tmp at view loop wide high)
  (-= cel (table (= at (viewEntry cel))))
  (= view (table (+ at 1)))
  (= loop (/ cel LOOP_CELS))
  (mod= cel LOOP_CELS)
  (= wide (CelWide view loop cel))
  (= high (CelHigh view loop cel))
  (if (> (++ filled) MOST_CELS)
    (Trace "The scene %s shows over %d images, shapes and letters." (curScene name?) MOST_CELS)
    (curScene showsTooMuch:))
  (if (and (< (- wide) left PICTURE_WIDTH) (< (- high) top PICTURE_HEIGHT))
    (if (not unused)
      (SceneAppend sprites (SceneSprite new:))
      (= unused (LastNode sprites)))
    ((NodeValue unused)
      view: view, loop: loop, cel: cel,
      x: (+ left (/ wide 2)),
      y: (+ FIRST_ORDER filled),
      z: (- (+ FIRST_ORDER filled 1) (+ top high)))
    (= unused (NextNode unused)))
  (return wide))

;;; As much of a View as Animate needs.
(class SceneSprite of Object
  (properties
    view 0 loop 0 cel 0 x 0 y 0 z 0 priority 15 underBits 0
    signal (| SIG_FIXED_PRIORITY SIG_IGNORES_ACTORS SIG_STATIC)
    nsTop 0 nsLeft 0 nsBottom 0 nsRight 0 lsTop 0 lsLeft 0 lsBottom 0 lsRight 0))

;;; Use the class itself.
(class SceneStage of Object
  (properties
    root 0
    changed FALSE)

  ;;; Returns the root layer.
  (method (open)
    (= sprites (NewList))
    (= tweens (List new:))
    (= typing (Set new:))
    (= changed TRUE)
    (return (= root (SceneLayer new:))))

  (method (close)
    (= unused (FirstNode sprites))
#ifdef SCI_1_1
    (SceneColours startOn: FALSE)
#endif
    (self animate:)
    (= root (= sprites (= tweens (= typing 0)))))

  (method (advance ticks)
    (tweens eachElementDo: #advance ticks)
    (typing eachElementDo: #advance 1))

  (method (hurry)
    (tweens eachElementDo: #advance $7fff)
    (typing eachElementDo: #finishTyping))

  (method (onScreen length)
    (return (onScreen length)))

  (method (isMoving)
    (return (or (tweens size?) (typing size?))))

  (method (draw &tmp bar)
    (= unused 0)
    (if changed
      (= changed FALSE)
      (= unused (FirstNode sprites))
      (= filled 0)
#ifdef SCI_1_1
      (SceneColours begin:)
      (root drawIn: 0 0 WHOLE WHOLE WHOLE)
      (SceneColours isSurveying: FALSE)
#endif
      (root drawIn: 0 0 WHOLE WHOLE WHOLE)
      (if (!= (= bar (table BAR_CEL)) -1)
        (showCel bar 0 0)
        (if (table MARGIN_X)
          (showCel bar (- PICTURE_WIDTH (table MARGIN_X)) 0)
        else
          (showCel bar 0 (- PICTURE_HEIGHT (table MARGIN_Y))))))
    (self animate:))

  ;;; Draws the sprites over the room's cast, which stands still, and erases the unused ones.
  (method (animate &tmp node member)
    (for ((= node unused)) node ((= node (NextNode node)))
      (= member (NodeValue node))
      (member signal: (| (member signal?) SIG_HIDE)))
    (for ((= node (LastNode (cast elements?)))) node ((= node (PrevNode node)))
      (AddToFront sprites (NewNode (NodeValue node) (NodeValue node))))
#ifdef SCI_1_1
    (SceneColours show:)
#endif
    (Animate sprites FALSE)
    (while (and (= node (FirstNode sprites)) (!= ((= member (NodeValue node)) superClass?) SceneSprite))
      (DeleteKey sprites member))
    (while (= node unused)
      (= unused (NextNode node))
      (DeleteKey sprites (NodeValue node)))))

;;; Anything in a layer.
(class ScenePart of Object
  (properties
    parent 0
    parts 0      ; a kernel list of what it holds, from back to front
    depth 0
    look -1
    x 0
    y 0
    wide WHOLE
    high WHOLE
    alpha WHOLE)

  (method (init newX newY newLook newWide newHigh)
    (= x newX)
    (= y newY)
    (if (> argc 2)
      (= look newLook)
      (= wide newWide)
      (= high newHigh))
    (return self))

  (method (shift across down)
    (+= x across)
    (+= y down)
    (return self))

  (method (adopt part)
    (if (>= depth MOST_LAYERS)
      (Trace "The scene %s has %d layers within each other." (curScene name?) MOST_LAYERS)
      (curScene layersNestTooDeeply:))
    (if (not parts)
      (= parts (NewList)))
    (SceneAppend parts part)
    (part parent: self, depth: (+ depth 1))
    (SceneStage changed: TRUE))

  (method (detach)
    (if parent
      (DeleteKey (parent parts?) self))
    (= parent 0))

  (method (clear)
    (while (and parts (FirstNode parts))
      ((NodeValue (FirstNode parts)) detach:)))

  (method (isOnStage)
    (return (if parent (parent isOnStage:) else (== self (SceneStage root?)))))

  ;;; Its width or height at a scale of 1.
  (method (natural side)
    (return (if (== look -1) WHOLE else (table (+ (table (+ LOOKS_AT look)) side)))))

  ;;; Keeps its scale.
  (method (changeLook newLook &tmp oldWide oldHigh)
    (= oldWide (self natural: LOOK_WIDE))
    (= oldHigh (self natural: LOOK_HIGH))
    (= look newLook)
    (= wide (scaled wide (self natural: LOOK_WIDE) oldWide))
    (= high (scaled high (self natural: LOOK_HIGH) oldHigh)))

  ;;; Moves a property along a curve of the table, in the place of any move that it is making.
  (method (tween selector target ticks curve &tmp tween)
    (switch selector
      (#scaleX (= selector #wide) (= target (scaled target (self natural: LOOK_WIDE) WHOLE)))
      (#scaleY (= selector #high) (= target (scaled target (self natural: LOOK_HIGH) WHOLE))))
    (tweens eachElementDo: #giveWay self selector)
    (tweens add: (= tween (SceneTween new:)))
    (tween
      client: self, property: selector, ticks: ticks, curve: curve,
      origin: (self selector:), target: (scaled target 1 1),
      advance: 0))

  ;;; The arguments say where its layer is, how that is stretched, and how opaque it is.
  (method (drawIn left top acrossBy downBy opacity &tmp node)
    (= left (scaled (+ left (scaled x acrossBy WHOLE)) 1 1))
    (= top (scaled (+ top (scaled y downBy WHOLE)) 1 1))
    (= opacity (scaled (Clamp alpha 0 WHOLE) opacity WHOLE))
    (if (== look -1)
      (= acrossBy (scaled wide acrossBy WHOLE))
      (= downBy (scaled high downBy WHOLE))
    else
      (self show:
        (+ (table MARGIN_X) (onScreen left))
        (+ (table MARGIN_Y) (onScreen top))
        (scaled wide acrossBy WHOLE)
        (scaled high downBy WHOLE)
        opacity))
    (for ((= node (if parts (FirstNode parts)))) node ((= node (NextNode node)))
      ((NodeValue node) drawIn: left top acrossBy downBy opacity)))

  (method (show left top toWide toHigh opacity)
#ifdef SCI_1_1
    (if (SceneColours isSurveying?)
      (return (self survey: left top toWide toHigh opacity)))
    (= opacity (SceneColours opacityOf: self opacity))
#endif
    (self paint: left top toWide toHigh (/ (+ (* opacity FADE_STEPS) (/ WHOLE 2)) WHOLE)))

#ifdef SCI_1_1
  (method (survey left top toWide toHigh opacity &tmp slack fills)
    ; Cels are rounded up to whole pixels of the screen.
    (= slack (!= (table SCREEN_SPAN) (table CANVAS_SPAN)))
    (= fills
      (and (<= left (table MARGIN_X))
           (<= top (table MARGIN_Y))
           (>= (+ left (onScreen toWide) slack (table MARGIN_X)) PICTURE_WIDTH)
           (>= (+ top (onScreen toHigh) slack (table MARGIN_Y)) PICTURE_HEIGHT)))
    (if (and (> opacity 0) (> toWide 0) (> toHigh 0))
      (SceneColours note: self opacity (if fills (self natural: LOOK_COVER)) (self natural: LOOK_PALETTE))))
#endif

  ;;; Where the table has the size of its look that is nearest to this one.
  (method (nearest toWide toHigh &tmp at count best least miss)
    (= at (table (+ LOOKS_AT look)))
    (= count (table (+ at LOOK_SIZES)))
    (= least $7fff)
    (for ((= best (+= at LOOK_WORDS))) count ((-- count) (+= at DRAWN_WORDS))
      (= miss
        (+ (Abs (- (table (+ at DRAWN_WIDE)) toWide)) (Abs (- (table (+ at DRAWN_HIGH)) toHigh))))
      (if (< miss least)
        (= least miss)
        (= best at)))
    (return best))

  (method (firstCel size fade)
#ifdef SCI_1_1
    (if (== self (SceneColours owner?))
      (return (- (table (+ size DRAWN_CEL)) (* (table (+ size DRAWN_COLUMNS)) (table (+ size DRAWN_ROWS))))))
#endif
    (return
      (+ (table (+ size DRAWN_CEL))
         (if (table (+ size DRAWN_FADES))
           (* (- FADE_STEPS fade) (table (+ size DRAWN_COLUMNS)) (table (+ size DRAWN_ROWS)))))))

  ;;; What is larger than the screen is several cels.
  (method (paint left top toWide toHigh fade &tmp size cel row column)
    (if (or (<= fade 0) (<= toWide 0) (<= toHigh 0))
      (return))
    (= cel (self firstCel: (= size (self nearest: toWide toHigh)) fade))
    (for ((= row 0)) (< row (table (+ size DRAWN_ROWS))) ((++ row))
      (for ((= column 0)) (< column (table (+ size DRAWN_COLUMNS))) ((++ column) (++ cel))
        (showCel cel (+ left (* column PICTURE_WIDTH)) (+ top (* row PICTURE_HEIGHT)))))))

(class SceneLayer of ScenePart)

;;; Text, whose `wide` and `high` are both the size of its letters.
(class SceneLabel of ScenePart
  (properties
    letters 0
    length 0
    typed 0         ; how many of them show
    wrap 0          ; the width to keep within, or 0
    centred FALSE)  ; x and y are its middle

  (method (write text &tmp node)
    (= letters text)
    (= length 0)
    (for ((= node (FirstNode text))) node ((= node (NextNode node)))
      (++ length))
    (self finishTyping:)
    (return self))

  ;;; The scene waits until it is all there.
  (method (typeOut text)
    (self write: text)
    (if length
      (= typed 0)
      (typing add: self)
      (curScene pause: FOR_TYPING self))
    (return self))

  (method (advance count)
    (SceneStage changed: TRUE)
    (if (>= (+= typed count) length)
      (= typed length)
      (typing delete: self)))

  (method (finishTyping)
    (self advance: length))

  (method (isTyping)
    (return (< typed length)))

  (method (paint left top toWide toHigh fade &tmp size cels line node end across limit count)
    (if (or (<= fade 0) (<= toHigh 0))
      (return))
    (= cels (- (self firstCel: (= size (self nearest: toHigh toHigh)) fade) KEY_SPACE))
    (= line (table (+ size DRAWN_LINE)))
    (= limit (if (> wrap 0) (onScreen (scaled wrap toHigh high)) else FARTHEST))
    (if centred
      (-= top (/ line 2)))
    (= count typed)
    (for ((= node (FirstNode letters))) (and node (< top PICTURE_HEIGHT)) ((+= top (/ (+ (* line 12) 5) 10)))
      (= end (self lineEnd: node cels limit))
      (= across (if centred (- left (/ lineWidth 2)) else left))
      (for () (!= node end) ((= node (NextNode node)))
        (if (< (-- count) 0)
          (return))
        (if (>= (NodeValue node) KEY_SPACE)
          (+= across (showCel (+ cels (NodeValue node)) across top))))))

  ;;; Returns the node that begins the next line, or 0.
  (method (lineEnd node cels limit &tmp width code afterGap)
    (= lineWidth (= width (= afterGap 0)))
    (for () node ((= node (NextNode node)))
      (if (== (= code (NodeValue node)) LINE_BREAK)
        (return (NextNode node)))
      (if (and width (> code KEY_SPACE) (> (+ width (celWidth (+ cels code))) limit))
        (return (if (and afterGap (< code 256)) afterGap else node)))
      (= lineWidth (+= width (celWidth (+ cels code))))
      (if (or (== code KEY_SPACE) (>= code 256))
        (= afterGap (NextNode node))))
    (return 0)))

(class SceneTween of Object
  (properties client 0 property 0 origin 0 target 0 ticks 0 elapsed 0 curve 0)

  (method (advance passed &tmp selector at point progress)
    (= selector property)
    (SceneStage changed: TRUE)
    (if (>= passed (- ticks elapsed))
      (client selector: target)
      (tweens delete: self)
      (return))
    (= at (Scale (+= elapsed passed) (* CURVE_STEPS 16) ticks))
    (= progress (table (= point (+ (table (+ LOOKS_AT curve)) (/ at 16)))))
    (+= progress (/ (* (- (table (+ point 1)) progress) (mod at 16)) 16))
    (client selector: (+ origin (scaled (- target origin) progress WHOLE))))

  (method (giveWay part selector)
    (if (and (== part client) (== selector property))
      (tweens delete: self))))
