"""What a user is given to work in, on a computer or on the site: notebooks and clean pages."""
