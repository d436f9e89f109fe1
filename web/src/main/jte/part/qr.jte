@param String url
!{var picture = stones.web.http.QrPicture.of(url);}
<svg class="qr" role="img" aria-label="QR code for ${url}" viewBox="0 0 ${picture.side()} ${picture.side()}" shape-rendering="crispEdges"><path d="${picture.path()}"></path></svg>
