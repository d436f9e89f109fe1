package stones.web.http;

import io.nayuki.qrcodegen.QrCode;

/** A QR code as the path of an SVG picture, whose side includes the blank margin that scanners need. */
public record QrPicture(int side, String path) {
    private static final int MARGIN = 4;

    public static QrPicture of(String url) {
        QrCode code = QrCode.encodeText(url, QrCode.Ecc.MEDIUM);
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                if (code.getModule(x, y)) {
                    path.append('M')
                            .append(x + MARGIN)
                            .append(' ')
                            .append(y + MARGIN)
                            .append("h1v1h-1z");
                }
            }
        }
        return new QrPicture(code.size + 2 * MARGIN, path.toString());
    }
}
