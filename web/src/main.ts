document.body.append("Igroteka");
