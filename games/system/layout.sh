;;; The `kind` of a part of a picture, as Layout gives it.
(enum 1 PART_FEATURE PART_CUTOUT PART_ZONE PART_EXIT PART_ARRIVAL PART_STAND PART_CYCLE PART_LIGHTING)

;;; Route compares distances in so many parts of a pixel.
(define FINE_PARTS 8)
