;;; A layer of the picture with the name of a thing gives it its shape.

(instance {name} of Room
  (properties {back}
    look "A place that is waiting for you to describe it."))
