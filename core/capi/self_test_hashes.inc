// Written by ./dev pin.
0xa0fb338e905c4ab7ULL,
0x3eb2b64652d6d3f9ULL,
0x372f3b3c07ffd328ULL,
0xb51feb5041c32d60ULL,
