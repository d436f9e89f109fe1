package stones.bench;

import java.util.List;

/** Draws each figure's margin over its target as a bar on a logarithmic axis. */
final class Plot {
    private static final int AXIS = 560;
    private static final int ROW = 22;
    private static final int DOUBLING = 55;

    private Plot() {}

    static String of(List<Figure> figures) {
        int bottom = ROW * (figures.size() + 2);
        StringBuilder svg = new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' width='900' height='"
                + (bottom + ROW) + "' font-family='sans-serif' font-size='12'>\n"
                + "<rect width='100%' height='100%' fill='#fffdf9'/>\n<text x='" + AXIS
                + "' y='18' text-anchor='middle'>short of the target | times better than the target</text>\n");
        for (int power = -1; power <= 5; power++) {
            int x = AXIS + DOUBLING * power;
            svg.append("<path d='M" + x + " 28V" + bottom + "' stroke='" + (power == 0 ? "#26292b" : "#ddd6c8")
                    + "'/><text x='" + x + "' y='" + (bottom + 14) + "' text-anchor='middle'>"
                    + Figure.number(Math.pow(2, power)) + "</text>\n");
        }
        for (int i = 0; i < figures.size(); i++) {
            long length = Math.round(DOUBLING
                    * Math.max(-2, Math.min(6, Math.log(figures.get(i).margin()) / Math.log(2))));
            int y = ROW * (i + 2);
            svg.append("<text x='10' y='" + y + "'>" + figures.get(i).what().replace("`", "") + "</text><rect x='"
                    + (AXIS + Math.min(0, length)) + "' y='" + (y - 11) + "' width='" + Math.abs(length)
                    + "' height='14' fill='" + (length < 0 ? "#ad2f24" : "#1f6460") + "'/>\n");
        }
        return svg.append("</svg>\n").toString();
    }
}
