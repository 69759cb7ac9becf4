;;; Sierra Script 1.0
;;; As much of a class library of Sierra's family as `explore` goes by. The chest has a fault, for
;;; one who has taken the key, looked at it in the inventory, and then holds it.
(script# 0)
(include sci.sh)
(public theGame 0)

(enum 1 LOOK WALK TAKE KEY)
(define OPEN $20)

(local player things bar [unused 6] bag isRead trap)

(class Object (method (doit)))

(class Thing of Object
  (properties nsLeft 0 nsTop 0 nsRight 0 nsBottom 0 message 0 signal 0)
  (method (doVerb)))

(class Item of Thing (properties owner 0))

(class Set of Object
  (properties elements 0)
  (method (add members &tmp i)
    (= elements (NewList))
    (for ((= i 0)) (< i argc) ((++ i))
      (AddToEnd elements (NewNode [members i])))
    (return self))
  (method (hit &tmp node it)
    (for ((= node (FirstNode elements))) node ((= node (NextNode node)))
      (= it (NodeValue node))
      (if (and (<= (it nsLeft?) (event x?) (it nsRight?)) (<= (it nsTop?) (event y?) (it nsBottom?)))
        (return it)))
    (return 0)))

(class IconBar of Set (properties curIcon 0 walkIconItem 0 useIconItem 0 state 0))
(class Event of Object (properties type 0 message 0 modifiers 0 x 0 y 0))

(instance event of Event)
(instance ego of Object)
(instance scenery of Set)
(instance icons of IconBar)
(instance inventory of IconBar)
(instance walkIcon of Thing (properties message WALK))
(instance lookIcon of Thing (properties message LOOK nsLeft 10 nsTop 10 nsRight 20 nsBottom 20))
(instance takeIcon of Thing (properties message TAKE))
(instance itemIcon of Thing)

(instance hook of Thing
  (properties nsLeft 50 nsTop 50 nsRight 56 nsBottom 56)
  (method (doVerb verb)
    (if (== verb TAKE) (key owner: ego))))

(instance key of Item
  (properties message KEY nsLeft 100 nsTop 100 nsRight 106 nsBottom 106)
  (method (doVerb verb)
    (if (== verb LOOK) (= isRead TRUE))))

(instance chest of Thing
  (properties nsLeft 200 nsTop 150 nsRight 206 nsBottom 156)
  (method (doVerb verb)
    (if (and isRead (== verb KEY)) (trap spring:)))
  (method (spring)))

(procedure (Poll)
  (GetEvent evALL_EVENTS event)
  (GlobalToLocal event)
  (return (event type?)))

(procedure (Rummage &tmp it)
  (bag state: OPEN, curIcon: 0)
  (while (!= (Poll) evKEYBOARD)
    (Wait 1)
    (contif (not (and (== (event type?) evMOUSEBUTTON) (= it (bag hit:)) (key owner?))))
    (if (bag curIcon?) (it doVerb: ((bag curIcon?) message?)) else (bag curIcon: it)))
  (bag state: 0)
  (if (== (bag curIcon?) key)
    (itemIcon message: KEY)))

(instance theGame of Object
  (method (play &tmp cast)
    (= player ego)
    (= things (scenery add: hook chest))
    (= bag (inventory add: key lookIcon))
    (= bar (icons add: walkIcon lookIcon takeIcon itemIcon))
    (bar curIcon: walkIcon, walkIconItem: walkIcon, useIconItem: itemIcon)
    (= cast (NewList))
    (repeat
      (Animate cast TRUE)
      (Wait 2)
      (cond
        ((== (Poll) evKEYBOARD) (if (== (event message?) KEY_TAB) (Rummage)))
        ((!= (event type?) evMOUSEBUTTON))
        ((event modifiers?)
          (bar curIcon:
            (switch (bar curIcon?)
              (walkIcon lookIcon) (lookIcon takeIcon) (takeIcon itemIcon) (else walkIcon))))
        ((things hit:) ((things hit:) doVerb: ((bar curIcon?) message?)))))))
