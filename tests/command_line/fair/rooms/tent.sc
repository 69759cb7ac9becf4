(instance tent of Room
  (properties west green))

(instance tub of Feature
  (on drink (Die "It was not water."))
  (on use with rod
    (CatchDucks)
    "Thirty ducks."))

(class Duck of Item
  (properties look "Yellow."))

(instance lastDuck of Duck
  (on squeeze "Quack."))

(verb squeeze)

;;; More than a page of the inventory holds.
(procedure (CatchDucks &tmp i)
  (for ((= i 0)) (< i 29) ((++ i))
    (ego get: (Duck new:)))
  (inventory delete: lastDuck)
  (ego get: lastDuck))
