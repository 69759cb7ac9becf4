;;; The picture is art/{name}.svg. A layer there with the name of a thing gives it its shape.

(instance {name} of Room
  (properties {back} horizon 100
    look "A bare place, waiting for you to draw it."))

(instance boulder of Feature
  (properties words "boulder rock" look "You can walk behind it.")
  (on push pull take "It has settled in."))
