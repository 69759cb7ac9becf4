;;; Things that are drawn over the picture and can be taken away again.

(script# 0)

;;; A cel on the screen, which neither cycles nor moves. It starts out stopped.
;;;
;;; The kernel tests actors only against the bases of members that are not stopped, and walls off
;;; a whole priority band under each stopped one. So a stopped View tells the kernel that it
;;; ignores actors and joins `solids`, which Actor tests by itself.
(class View of Feature
  (properties
    view (view marker)
    loop 0
    cel 0
    priority 0    ; follows `y` unless `setPri:` has fixed it
    signal (| SIG_STATIC SIG_STOP)
    talkView -1   ; its cels while it speaks, in the same loops; sci11 shows them
    underBits 0   ; the kernel's copy of what it covers
    lsTop 0       ; where the kernel last showed it; `nsTop` and the rest say where it is now
    lsLeft 0
    lsBottom 0
    lsRight 0
    brTop UNSET   ; its base, which blocks actors: as wide as the cel, unless you change it
    brLeft UNSET
    brBottom UNSET
    brRight UNSET
    yStep 2       ; the height of its base
    autoTop UNSET ; the base as it was last worked out, which tells when you have changed it
    autoLeft UNSET
    autoBottom UNSET
    autoRight UNSET
    baseX UNSET   ; its position when the base was last set
    baseY UNSET
#ifdef SCI_1_1
    scalePercent 100     ; what `setScale:` was given
    isScaled FALSE       ; it has, or may come to have, another size than its cels
    scaledRow UNSET      ; the `y` that its size was worked out for
    baseScale FULL_SCALE ; the size of its base
    scaleSignal 0        ; whether the kernel scales it, and to what
    scaleX FULL_SCALE
    scaleY FULL_SCALE
#endif
    inCast FALSE
    solid FALSE)  ; it blocks actors as one of `solids`, whatever `signal` says

  ;;; Returns a copy that is not on the screen.
  (method (new)
    (return ((super new:) forgetScreen:, myself:)))

  ;;; Sets the base and joins the cast. It is drawn in the next cycle.
  (method (init)
    (cond
      ((not (and inCast (cast contains: self)))
        (self leaveSolids:, forgetScreen:, takePlace:)
        (cast addToEnd: self)
        (= inCast TRUE))
      ; It has been disposed of in this cycle, and stays after all.
      ((== (& signal (| SIG_DELETE SIG_BAKE)) SIG_DELETE)
        (&= signal (~ (| SIG_DELETE SIG_HIDE)))))
    (self forceUpd:, joinSolids:))

  ;;; posn: x y [z]. It is drawn at x, y - z.
  (method (posn newX newY newZ)
    (= x newX)
    (= y newY)
    (if (> argc 2)
      (= z newZ))
    (self forceUpd:))

  ;;; Fixes the loop: at `newLoop`, or without one where it is. RELEASE lets an Actor turn again.
  (method (setLoop newLoop)
    (|= signal SIG_FIXED_LOOP)
    (cond
      ((not argc))
      ((== newLoop RELEASE) (&= signal (~ SIG_FIXED_LOOP)))
      (else (= loop newLoop)))
    (self forceUpd:))

  ;;; A number past the end of the loop gives its last cel.
  (method (setCel newCel)
    (= cel (Clamp newCel 0 (self lastCel:)))
    (self forceUpd:))

  (method (lastCel)
    (return (- (NumCels self) 1)))

  ;;; Fixes the priority: at `newPriority`, or without one where it is. RELEASE undoes that.
  (method (setPri newPriority)
    (if (not (& signal SIG_FIXED_PRIORITY))
      (= priority (CoordPri y)))
    (|= signal SIG_FIXED_PRIORITY)
    (cond
      ((not argc))
      ((== newPriority RELEASE) (&= signal (~ SIG_FIXED_PRIORITY)))
      (else (= priority newPriority)))
    (self forceUpd:))

  ;;; Draws it at so many per cent of its size, or BY_DEPTH. SCI0 scales nothing.
  (method (setScale percent)
#ifdef SCI_1_1
    (= scalePercent percent)
    (self forceUpd:)
#endif
    )

  ;;; Stops drawing it every cycle. Its image stays.
  (method (stopUpd)
    (= signal (| SIG_STOP (& signal (~ SIG_START))))
    (self joinSolids:, ensureErasure:))

  ;;; Draws it every cycle again.
  (method (startUpd)
    (= signal (| SIG_START (& signal (~ SIG_STOP)))))

  ;;; Makes a change to its properties take effect: the base follows, and a stopped View is drawn
  ;;; once more.
  (method (forceUpd)
    (if inCast
#ifdef SCI_0
      (SetNowSeen self)
#else
      (Rescale self)
      (SetNowSeen self)
      (if scaleSignal
        (ScaleNowSeen self))
#endif
      (self setBase:))
    (|= signal SIG_REDRAW))

  ;;; Takes it off the screen and out of actors' way. It stays in the cast.
  (method (hide)
    (|= signal SIG_HIDE)
    (self ensureErasure:))

  ;;; A disposed View stays hidden, or its image would be left behind.
  (method (show)
    (if (not (& signal SIG_DELETE))
      (&= signal (~ SIG_HIDE))))

  ;;; Lets actors cross its base, or with FALSE stops them again.
  (method (ignoreActors ignore)
    (self leaveSolids:)
    (if (or (not argc) ignore)
      (|= signal SIG_IGNORES_ACTORS)
    else
      (&= signal (~ SIG_IGNORES_ACTORS))
      (self joinSolids:)))

  ;;; Whether it is clear of `other`. Only an Actor can be anything else.
  (method (check other)
    (return TRUE))

  (method (onMe point)
    (return (and (not (& signal SIG_HIDE)) (super onMe: point))))

  (method (saidMe)
    (return (and (not (& signal SIG_HIDE)) (super saidMe:))))

  ;;; A View is meant before any Feature, and the one in front before the others.
  (method (prominence)
    (return (+ (* (Clamp priority 0 15) 256) (Clamp y 0 255))))

  (method (showStr buffer)
    (return
      (Format buffer "%s: view %d, loop %d, cel %d at %d, %d, %d" name view loop cel x y z)))

  ;;; Paints it into the picture for good in the next cycle. A PicView then takes its place, with
  ;;; its properties but none of its methods.
  (method (addToPic)
    (if (not inCast)
      (self init:))
    (= signal (| SIG_BAKE SIG_DELETE (& signal (~ SIG_HIDE))))
    (self stopUpd:))

  ;;; Has it erased in the next cycle, after which the kernel sends it `delete:`.
  (method (dispose)
    (self hide:)
    (|= signal SIG_DELETE))

  ;;; Leaves the cast and frees itself, if `dispose:` or `addToPic:` came first.
  (method (delete)
    (if (not (& signal SIG_DELETE))
      (return))
    (cast delete: self)
    (self leaveSolids:)
    (if (& signal SIG_BAKE)
      (self leavePicView:))
    (if underBits
      (UnLoad RESOURCE_MEMORY underBits))
    (self forgetScreen:)
    (super dispose:))

  ;;; Brings the base to where the View is. One that you have changed keeps its shape.
  (method (setBase)
    (cond
      ((and (== brLeft autoLeft) (== brRight autoRight) (== brTop autoTop) (== brBottom autoBottom))
#ifdef SCI_0
        (BaseSetter self)
#else
        (if isScaled (self scaleBase:) else (BaseSetter self))
#endif
        (= autoLeft brLeft)
        (= autoRight brRight)
        (= autoTop brTop)
        (= autoBottom brBottom))
      ((== baseX UNSET)
        (FillInBase self))
      (else
        (+= brLeft (- x baseX))
        (+= brRight (- x baseX))
        (+= brTop (- y baseY))
        (+= brBottom (- y baseY))
        ; Otherwise it could move to where it looks unchanged.
        (= autoLeft UNSET)))
    (= baseX x)
    (= baseY y))

  ;;; Gives up a base that you have changed for the usual one.
  (method (resetBase)
    (= autoLeft brLeft)
    (= autoRight brRight)
    (= autoTop brTop)
    (= autoBottom brBottom)
    (self setBase:))

  ; The methods below are the library's own.

#ifdef SCI_1_1
  ;;; The kernel would take a scaled base from where the View was last drawn.
  (method (scaleBase &tmp wasScaling)
    (= wasScaling scaleSignal)
    (= scaleSignal 0)
    (BaseSetter self)
    (= scaleSignal wasScaling)
    (= brLeft (+ x (/ (* (- brLeft x) baseScale) FULL_SCALE)))
    (= brRight (+ x 1 (/ (* (- (- brRight 1) x) baseScale) FULL_SCALE))))
#endif

  (method (isOnLayer)
    (return FALSE))

  (method (isAtHand)
    (return (and inCast (not (& signal (| SIG_HIDE SIG_DELETE))))))

  ;;; Ego stands beside it, so that both can be seen.
  (method (spotX)
    (return
      (cond
        ((or standX (not inCast)) (super spotX:))
        ((< (ego x?) x) (Clamp (- nsLeft ELBOW_ROOM) (+ WEST_EDGE 1) x))
        (else (Clamp (+ nsRight ELBOW_ROOM) x (- EAST_EDGE 1))))))

  ;;; The kernel forgets to erase a member that it stops and hides in one cycle, but not one that
  ;;; it believes to be stopped already.
  (method (ensureErasure)
    (if (and (& signal SIG_STOP) (& signal SIG_HIDE))
      (|= signal (| SIG_STOPPED SIG_REDRAW))))

  (method (joinSolids)
    (if (and inCast
             (& signal (| SIG_STOP SIG_STOPPED SIG_BAKE))
             (not (& signal SIG_IGNORES_ACTORS)))
      (= solid TRUE)
      (|= signal SIG_IGNORES_ACTORS)
      (solids add: self)))

  (method (leaveSolids)
    (if solid
      (= solid FALSE)
      (&= signal (~ SIG_IGNORES_ACTORS))
      (solids delete: self)))

  ;;; Drops what belongs to a time on the screen, so that `init:` can start afresh.
  (method (forgetScreen)
    (if solid
      (= solid FALSE)
      (&= signal (~ SIG_IGNORES_ACTORS)))
    (= inCast FALSE)
    (if (== (& signal (| SIG_STOPPED SIG_START)) SIG_STOPPED)
      (self stopUpd:))
    (&= signal (~ (| SIG_STOPPED SIG_HIDE SIG_HIDDEN SIG_BAKE SIG_DELETE)))
    (= underBits 0)
    (= lsTop (= lsLeft (= lsBottom (= lsRight 0)))))

  (method (leavePicView)
    ((PicView new:)
      name: name,
      words: words,
      indirectWords: indirectWords,
      label: label,
      look: look,
      view: view,
      loop: loop,
      cel: cel,
      x: x,
      y: y,
      z: z,
      priority: priority,
#ifdef SCI_1_1
      scaleSignal: scaleSignal,
      scaleX: scaleX,
      scaleY: scaleY,
#endif
      signal: (& signal SIG_IGNORES_ACTORS),
      brTop: brTop,
      brLeft: brLeft,
      brBottom: brBottom,
      brRight: brRight,
      init:,
      paintBase:)))
