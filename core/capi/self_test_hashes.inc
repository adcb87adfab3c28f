// Written by ./dev pin.
0xb12213d9bffc3aa1ULL,
0x3a997a3ef9298066ULL,
0xbff613f19e0ecb42ULL,
0x6e12311103f096caULL,
