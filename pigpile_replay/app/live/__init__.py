"""What playing and recording share: setting a game up, and the table while it goes on."""
