uses "there.uno"
