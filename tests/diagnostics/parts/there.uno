uses "back.uno"
