;;; How far the story has got. A flag that only one place needs is declared there, and the items
;;; remember whether Nura has had them.

; The way in. The sundial's hour is 0 for noon, 1 or 4.
(flags oiledDial dialHour barrierUp sawClock)

; Quince has the water.
(flags quinceConfessed fruitDown sluiceOpen)

; Pim has the float.
(flags pimConfessed sawCamp heardAnswer floatFitted)

; Tobit has the pin.
(flags tobitConfessed rehearsed catMoved wellOpen pinFitted)

(flags clockGoing)
