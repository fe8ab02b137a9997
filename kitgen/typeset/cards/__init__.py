"""Cards: their designs, their faces and their places on paper."""
