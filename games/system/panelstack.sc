;;; Keeps the open panels on the screen.

; Far below the picture, and so in front of every real member of the cast.
(define PATCH_Y 2000)

;;; The open panels, from the lowest up. The global `panels` is this while there are any.
(class PanelStack of List
  (properties
    changed FALSE
    patches 0     ; what the panels cover, in the order of painting
    spare 0       ; the node of the first patch that is not in use
    panelsFrom 0  ; the box that has yet to be shown
    panelsTo 0
    panelsTop 0
    panelsBottom 0)

  (method (raise panel)
    (self delete: panel, add: panel)
    (if (not patches)
      (= patches (List new:)))
    (= changed TRUE)
    (= panels self))

  ;;; The top panel that is modal, or 0.
  (method (modal &tmp at)
    (for ((= at (self last:))) at ((= at (PrevNode at)))
      (if ((NodeValue at) isModal?)
        (return (NodeValue at))))
    (return 0))

  ;;; Sent after each Animate. A pause keeps nothing on the stack, so it can be saved.
  (method (doit &tmp top)
    (repeat
      (= top (self modal:))
      (cond
        (top ((top pointer?) follow: inputEvent))
        (size (self eachElementDo: #perform followMouse)))
      (self draw:)
      (breakif (not (and top (top pauses?) (== newRoomNum curRoomNum) (not quit))))
      (Wait 1)
      (sounds eachElementDo: #doit)
      (User doit:)))

  ;;; Returns whether the event is claimed. Only the menus get anything past a modal panel.
  (method (handleEvent event &tmp at panel)
    (for ((= at (self last:))) at ((= at (PrevNode at)))
      (= panel (NodeValue at))
      (breakif (panel handleEvent: event))
      (if (and (panel isModal?) (not (event claimed?)))
        (if (and menuBar (IsForMenus event))
          (menuBar handleEvent: event))
        (event claimed: TRUE)
        (break)))
    (self draw:)
    (return (event claimed?)))

  (method (leaveRoom)
    (self eachElementDo: #leaveRoom, draw: TRUE))

  ;;; Paints the panels again if they have changed, or if the kernel has taken them off.
  (method (draw always &tmp first)
    (= first (patches first:))
    (if (not (or changed (and argc always) (and (!= first spare) (not ((NodeValue first) underBits?)))))
      (return))
    (= panelsFrom (= panelsTop PICTURE_WIDTH))
    (= panelsTo (= panelsBottom 0))
    (self lift:)
    (if (not (= changed PICTURE_PENDING))
      ; Nothing is shown until all is painted.
      (PicNotValid TRUE)
      (self eachElementDo: #paint)
      (PicNotValid FALSE)
      (= changed FALSE)
      (if (< panelsFrom panelsTo)
        (Graph GRAPH_REDRAW_BOX panelsTop panelsFrom panelsBottom panelsTo)))
    (if (not size)
      (while (patches size?)
        (cast delete: (patches at: 0))
        (patches delete: (patches at: 0)))
      (= spare (= panels 0))))

  (method (lift &tmp at)
    (for ((= at (if spare (PrevNode spare) else (patches last:)))) at ((= at (PrevNode at)))
      (self include: (NodeValue at))
      ((NodeValue at) putBack:))
    (= spare (patches first:)))

  (method (include patch)
    (if (< (patch brLeft?) panelsFrom) (= panelsFrom (patch brLeft?)))
    (if (< (patch brTop?) panelsTop) (= panelsTop (patch brTop?)))
    (if (> (patch brRight?) panelsTo) (= panelsTo (patch brRight?)))
    (if (> (patch brBottom?) panelsBottom) (= panelsBottom (patch brBottom?))))

  ;;; A part sends this before it paints in a box.
  (method (cover left top right bottom &tmp at patch)
    (= left (Clamp left 0 PICTURE_WIDTH))
    (= right (Clamp right 0 PICTURE_WIDTH))
    (= top (Clamp top 0 PICTURE_HEIGHT))
    (= bottom (Clamp bottom 0 PICTURE_HEIGHT))
    (if (or (>= left right) (>= top bottom))
      (return))
    (for ((= at (patches first:))) (!= at spare) ((= at (NextNode at)))
      (if ((NodeValue at) holds: left top right bottom)
        (return)))
    (if spare
      (= patch (NodeValue spare))
      (= spare (NextNode spare))
    else
      (= patch ((PanelPatch new:) y: (+ PATCH_Y (patches size?)), myself:))
      (patches add: patch)
      (cast add: patch))
    (patch keep: left top right bottom)
    (self include: patch))

  (method (fillBox left top right bottom colour)
    (Graph GRAPH_FILL_BOX top left bottom right (| VISUAL_PLANE PRIORITY_PLANE) colour PANEL_PRIORITY 0)))

(instance followMouse of Code
  (method (doit panel)
    ((panel pointer?) follow: inputEvent)))

(procedure (IsForMenus event)
  (return
    (switch (event type?)
      (EVENT_MOUSE_DOWN (< (event y?) 0))
      (EVENT_KEY_DOWN (or (<= KEY_F1 (event message?) KEY_F10) (& (event modifiers?) WITH_CTRL)))
      (else FALSE))))

;;; What a panel covers in one box, which is its base. It poses as a stopped member of the cast, so
;;; the kernel takes the panel off before it redraws the real ones, and none keeps a part of it.
(class PanelPatch of View
  (method (keep left top right bottom)
    (= signal (| SIG_STATIC SIG_STOPPED SIG_IGNORES_ACTORS SIG_FIXED_PRIORITY))
    (= brLeft left)
    (= brTop top)
    (= brRight right)
    (= brBottom bottom)
    (= underBits (Graph GRAPH_SAVE_BOX top left bottom right (| VISUAL_PLANE PRIORITY_PLANE))))

  (method (holds left top right bottom)
    (return (and (<= brLeft left) (<= brTop top) (>= brRight right) (>= brBottom bottom))))

  (method (putBack)
    (cond
      ((not underBits))
      (PICTURE_PENDING (UnLoad RESOURCE_MEMORY underBits))
      (else (Graph GRAPH_RESTORE_BOX underBits)))
    (= underBits 0))

  ; What is meant for the whole cast is not meant for this.
  (method (dispose))
  (method (hide))
  (method (startUpd))
  (method (saidMe) (return FALSE)))
