uses "parts/there.uno"
