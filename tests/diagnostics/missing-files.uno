uses "jumpin", "absent.uno", "../outside.uno"
