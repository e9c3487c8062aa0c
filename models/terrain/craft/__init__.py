"""What every kind of terrain is modelled with: forms, paints and the bench that joins them."""
