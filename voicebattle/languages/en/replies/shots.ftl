ship_struck = { $ship } hit.
your_ship_struck = Your { $ship } hit.
