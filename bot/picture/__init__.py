"""The village picture: a ring of houses under the night's weather, with the walks between them."""
