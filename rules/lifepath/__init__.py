"""The lifepath: a life played year by year, from 18 to the age at which the adventure starts."""
