document.body.append("Mökki");
