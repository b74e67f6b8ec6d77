"""The paper: diagrams, pages and documents. Internal to lapbook."""
