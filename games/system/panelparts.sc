;;; The nodes and components of a panel. The build makes their instances from the prefab.

;;; Its members are the parts that are painted with it. A component of a type that game.toml adds
;;; is one of these.
(class PanelPart of List
  (properties
    panel 0
    node 0       ; the PanelNode that it is on
    enabled TRUE
    index 0      ; its place in its `$A` array
    nsLeft 0
    nsTop 0
    nsRight 0
    nsBottom 0)

  ;;; Shows or hides its node, with all that is below that.
  (method (setActive shown)
    (node setActive: shown))

  ;;; A label or sprite that is not enabled is not drawn, and a button cannot be pressed.
  (method (setEnabled now)
    (if (!= enabled (= now (!= now 0)))
      (= enabled now)
      (self touch:)))

  (method (touch)
    (if (and panel (panel isOpen?))
      (PanelStack changed: TRUE)))

  (method (attach newPanel newNode)
    (= panel newPanel)
    (= node newNode)
    (self eachElementDo: #attach panel node))

  (method (paint dx dy look &tmp at)
    (for ((= at (self first:))) at ((= at (NextNode at)))
      ((NodeValue at) paint: dx dy look))))

(class PanelNode of PanelPart
  (properties
    active TRUE)

  (method (setActive shown)
    (if (!= active (= shown (!= shown 0)))
      (= active shown)
      (self touch:)))

  (method (attach newPanel)
    (super attach: newPanel self))

  (method (paint)
    (if active
      (super paint: &rest))))

;;; A Sprite, or any run of sprites and texts that never change.
(class PanelSprite of PanelPart
  (properties
    view -1
    loop 0
    cel 0
    x 0             ; the cel's top left corner
    y 0
    hasLooks FALSE  ; it has a cel for each look of its button
    text 0)         ; the words in the cel, for play files

  ;;; setView: view [loop [cel]]. Shows a cel of the game's art in the middle of the node.
  (method (setView newView newLoop newCel)
    (= view newView)
    (= loop (if (> argc 1) newLoop else 0))
    (= cel (if (> argc 2) newCel else 0))
    (= hasLooks FALSE)
    (= x (/ (- (+ nsLeft nsRight) (CelWide view loop cel)) 2))
    (= y (/ (- (+ nsTop nsBottom) (CelHigh view loop cel)) 2))
    (self touch:))

  (method (paint dx dy look &tmp shown)
    (if (and enabled (!= view -1))
      (= shown (if hasLooks look else cel))
      (+= dx x)
      (+= dy y)
      (PanelStack cover: dx dy (+ dx (CelWide view loop shown)) (+ dy (CelHigh view loop shown)))
      (DrawCel view loop shown dx dy PANEL_PRIORITY))))

;;; A Label or a RichText. The latter starts as its members, and `setText:` makes it plain.
(class PanelLabel of PanelPart
  (properties
    text 0
    font 0
    colours 0    ; four bits for each look of its button
    outline -1   ; a colour
    mode ALIGN_LEFT
    lowered 0    ; 0, 1 or 2: it keeps to the top, the middle or the bottom of its box
    buffer 0
    max 0        ; the most characters that it holds
    isRich FALSE
    value UNSET) ; the number that it shows

  ;;; Takes a copy of the text.
  (method (setText newText)
    (if (!= newText buffer)
      (StrCpy buffer (if newText newText else "") (+ max 1))
      (StrAt buffer max 0))
    (KeepWhole buffer max)
    (self showBuffer: UNSET))

  ;;; Costs next to nothing if it shows that number already.
  (method (setNumber number)
    (if (or (!= number value) (== number UNSET))
      (Format buffer "%d" number)
      (self showBuffer: number)))

  ;;; As for Printf: (lives$VLabel format: "Lives: %d" lives)
  (method (format &tmp [line FORMAT_WORDS])
    (self setText: (FormatSafely @line &rest)))

  (method (setColour colour)
    (= colours (* (& colour 15) $1111))
    (self touch:))

  (method (showBuffer number)
    (= value number)
    (= text buffer)
    (= isRich FALSE)
    (self touch:))

  (method (paint dx dy look &tmp [extent 4] spill)
    (cond
      ((not enabled))
      (isRich (super paint: dx dy look))
      ((StrAt text 0)
        (TextSize @extent text font (- nsRight nsLeft))
        (+= dx nsLeft)
        (+= dy (+ nsTop (/ (* (- (- nsBottom nsTop) [extent SIZE_HEIGHT]) lowered) 2)))
        (= dy (Clamp dy (!= outline -1) PICTURE_HEIGHT))
        ; A word that fills a line keeps the letter that passes its end.
        (= spill (+ 1 (Clamp [extent SIZE_HEIGHT] 0 40)))
        (PanelStack cover: (- dx spill) (- dy 1) (+ dx [extent SIZE_WIDTH] spill) (+ dy [extent SIZE_HEIGHT] 1))
        (if (!= outline -1)
          (self
            write: (- dx 1) dy outline, write: (+ dx 1) dy outline,
            write: dx (- dy 1) outline, write: dx (+ dy 1) outline))
        (self write: dx dy (& (>> colours (* 4 look)) 15)))))

  (method (write left top colour)
    (Display text SHOW_AT left top SHOW_FONT font SHOW_WIDTH (- nsRight nsLeft)
      SHOW_ALIGNED mode SHOW_COLOUR colour)))

;;; A Button, or a link in a RichText. Each instance has a `press` that calls its handlers.
(class PanelButton of PanelPart
  (properties
    key 0      ; presses it, also in a panel that is not modal: (quit$VButton key: `Q)
    text 0
    label 0)   ; the PanelLabel on it, which `text` gives way to

  (method (press))

  (method (paint dx dy &tmp pointer look caption)
    (= pointer (panel pointer?))
    (= look PANEL_DISABLED)
    (if enabled
      (= caption (if label (label text?) else text))
      (if (and label (pointer list?))
        (= caption ((pointer list?) copyOf: caption)))
      (pointer addSpot: self (+ dx nsLeft) (+ dy nsTop) (+ dx nsRight) (+ dy nsBottom) caption)
      (= look (pointer lookOf: self)))
    (super paint: dx (+ dy (== look PANEL_PRESSED)) look)))
