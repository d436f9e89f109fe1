@param java.time.Instant at
@param java.time.ZoneId zone = java.time.ZoneOffset.UTC
<time datetime="${at.toString()}">${java.time.format.DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm z", java.util.Locale.ENGLISH).format(at.atZone(zone))}</time>
