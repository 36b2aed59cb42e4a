view_cropped = The grids are cropped. To see them whole, make the window { $width } by { $height }.
