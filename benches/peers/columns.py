"""The names that the generated files, winsor's arguments and the peers' queries share."""

KEY = "station_id"
VALUE = "air_temperature_c"
MARKS = ("J1", "J2", "J3", "J4", "J5", "J6")
WINDOW = 31
LIMITS = (-5, 30)
