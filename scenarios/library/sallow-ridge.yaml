format: 1
name: Sallow Ridge
briefing: >-
  The Guard have dug two lines of trenches into the only ridge on the plain. The swarm has to
  cross the mud and the fences to reach them, and a second wave follows on turn 2. Each end of
  the front trench, and the command post behind the pillbox, goes to whoever is nearest after
  five turns.
rules: second-edition
turns: 5
first: Tyranids
table:
  size: [60, 48]
  theme: ash-waste
  ground:
    rolling: 0.7
    seed: 11
    sculpted: eJztXAlbVceWrQsXLggEcAhK1BCVqMEZNSpq1MTZODyHOMc5iUbT/fJ93f0ju9/LS9pnfM7GASJxQJGZ02uv2nWqzh3wOjb9vj7rA85Udfbae9euXXXqkDbpPCjJi9G55ZdVkJ9LeUGMPi28iJvDSFxKTIUZUwAVMV5WC28T2RKEvCoC5OcgJarNe4q6GO5MdYyRtJCrh5fFSIxexM1byEv7XoBQfit3nRkLjCfeV4xXjCXy6yGfL2Rr4vVRkcdu+bhZCcfmhZPdSl1BnhOBRmBygEZiIhHqYSQtZHvE66K6IDfHbnzCVhMV2bJbuR1v4TkVaDLTFDPivSZCro6shfFZGn0VvJf3rK83H7fGwE5TlUUIJ3kj5XWsm8jxY2CW+SQHswC5NoNIaiGfHkJtvD4mZlktl5uzkWXwMeV1sHJbmUVWx3oGmc4x88wCYBGxWP8u4rl5xBzA6SBbC9maCDH5pRGWbkowy+X2CWWfQ/ktAwcrs5X44wTrT3insFxqlpkVwMoYcrSMWAosVk2ENTo9fJLQbIgZL42w9KyAWS43a53FlH2pSrosIfEiSjonZi0eKeXk7pVmtVlj1gFfBFhHrAFWA/m1sDjwhwWBV4SYUySSpRYEzHK5OeusJtYQTto1Ku0y5T2PNplBSy9WtsJ0g9lktphtCWwhNgEbgFwtrA78wWvDaeRV4WtZEfid57Yuts0GSr2Jkm9JSPsFpRTJhPUCWlo4r1C2m8Buu9lp/gTsSUDO7CS2A7lacJpwunBaDrG6KCTLrAt45XKz9thOmXeq3A5OUst7DW3tOQvfDahhO5nuM/vNQXM4gYPEfmAf4bQQ6mF7lk94nbwafB2eWZLbHkq7jxLvp9QHE5LuoXyW9Tqw9JyF7zazA9f3mgPmkDlivjbHgZMx5OgYzn5tjuLqEWrhUFx3UhN7An0ktV4MdiXK7I7r2xtwOwDIsw9BCpHmKCU7RimdnEdw9YD5CjXsMl+azWY9WFo7S3veSPvuRn0HUMdRcj1tzphvApwBTptTxElzApC6nRasHuQpDiLRgQKwOvoqgf0xlxAH4/oO6xMcO+F3gjipUp1RGU9TwuNkLRbZQztvhm9/ZtrQnheZuTjaDk3sxdXDtO4psv3WnCXOAXbvO+BbwOngtNZ/Sj3hhGriuGojxNcJHM0Lf92Xs7VZZieVnX3uGbWJSPRdgG8p2ymUOEbO+2DLHbCpePYq9ext0IJY+CDuOEb7foOS58z3wPkA3xPn8ujA6+Eb1bXTRz6cKoDs+1xN38TMPDtvjXMqqZPuLGUSzsehxUOxlTeaz9GWV9DKX8LCe3DlED36FPmeJdsLwA8BLiiSOvB6CLWRje+KQnapsF7/NG+FCwlYmeRZ39DKX8Nr98N7pS1vUr/+1LTC5p7xCWV8ThkLz38J8EMOLuTg/BtAbq0X8jw7V5bz1L4wPl2Q8WK24j2IHgfVxmfYhgtxLowXS+RRXI3Fw+n+PH0sn1dvglc7xl/GPZNErhPK2dn5fAENFy/Nv75h5NPyhdi+ju8JjdY2cm3VPnk52nErjr7U2HVAo7WNXt+yXfkWlOtxxWrgTTMN25OPKOe0BYd8v4ot7DOvRZpJ71DO0pqPkfUp7ZVdhAxjSXYMeVF7e12PLcTRRUrXb54mW/Hnw8rXZSBr0TctN0s43rHjh61xe7Z511Fa2/fx2X1grhbCaPp9wZiUPyrlR+GeMcwNXHZ0UvMiy3Y//Xkn+G5Rj7Y90wJkIJ+Bv7DeTEvvwn17ydvlcTY7cPnAiQKZQHaPWai/Gan/yde7fWd8r+/5+cznRJxbHmX+a7PLvcwvt8OOm5hhWr6tZj5H820chTnWWxnJdjFTl2z2K83/XCbrdZCd7Z2MM77C2cTLIJmxnIyzW5ffHo2zfJfVil2Fqx07bQWbDYjQa+jPYt/5psXMNjPh25/iTBvOy/hsPbITadnCfDu4u+x+NzWQqwOnhSNZuWJ2npmN4wWQLzv13A4HWbvNzveR5R7y3AVpd0DubRy1rQfbtbBlG+PVQo4hZppmMx3MF8LelrdYW7z8c1h8PTQk7DeT/zZqwOlgVzyysaOa3NHAwSIRjj2SyB53WG57+dTdtIJluANSCcutkHMzx4aW62ewobBdQuvOgXU/BtuPTBOYt+i8np/ralPua1ByHconNeB1YP1gh470dsWjvGxYKf3vfEiWcCPGXcTOgNuXHC9bfsJwI2cK1kPCzyGrMJVZmTbY71P2RfMRq8S6M8D2QzPFTMZes87ctuCaWHwRbb4UJZahnOW/EhrLr4ONHMFbPYgmtlIbr46tMeyMgOW1iU+y3Cw7y0/mSoTjKrJcAXmXQe4lwZye9eVpZPuBmWQmmqnYbwL/6cp8NucM5+Lu+Shj+cuMWmEdiBbWcn7mc9WFw/oAXxSNzxV2zmdtzOszzgytUnaOnzBcCumEZSukXUimc2E/O287I2YrM7cTzHj8nWQacTyF3D/C9elq95nKv4UayNbBklgHooXlnH9rU11YfWRjZRFoC2Dn9JbHvD7lnN8S6r9V2Qm/+Zz3nAspW3QeeSaklxjlZqn9O4l6U2fG8d3GBNMQc5+s7MXy2RoIdTBPdWC1sIiaaNU51sWqE4/FRaA1gK1xobISXp6ZcBN2swHhZxk2Q05h+RHj01S22UZwagC7cfoGpkbfYNXiqB7nxpH7+7jH8fcacDoQDTgdOD+YTd22EG7meW6AYmerW2K4t0CzlZXj5ZhZbo7dh4AwnMJ3Gh+Q50RweF+51oOhvGOrMmNMJd/hVQHV4C/cLft6vt1y9s+nA+sH3hOsJqbre4XmHBTzNmJ6Ao6RZeV4hcwst0l8M9VAhsJR2qrlKT4ccq0wGb6jzRAVOFNJDVj+ooGa2APqcnTgteD08AF1MVn18bII3zx9EKNROSVZOV7CbBzlsuzqaLFaem8NOVTFb7iFaxlQCrh38HLsNeB1UEkdhFqoVS34t53j4redXiO5mPAScHzGKat6hWfleXluY2jLSn3DnlGbCrM0uZbmXWlRmliLUKZv6/NrQVCThdrXRLimoSZg5Z43JpahUllllFtZAo6jZ/lyK2pGWk1TUQCvsz4gu65XWYf0OiuRilt3U3h10auh+JVm72aV1btf2fQu2b3NzbP4Z2H0/9urbVG8vf1npUa44hDKNPK9+bb8JcO7o2g4Rrjlk+P1tmRNufWGz4pieUaqyZcPJR+Ohlg2PD+svy2GgEFgKIAtkYrbf5Jxtk6KZ5sKzpRkHaeYsUisGY4lEjly+bm7nWypWCZbsj8awG/HblDrGowxQPTzvgG9e1CfVaJ5Ripg6fSf31K5TEsSevOlvf9a2YwyTpkhyNBHiKQRJUla0t7rsiFb83DMty/qxW8pOxDX1Kvo409P9Dzqxk+vXrWso6iEmWE61vtwrMchSphP++EWZplWa96bvEWctof5vFLcNQhJRKaeWPLh+KnDWroEkkmemmFGn6ImB7U2x61fuQm7Z9HTqEt/nkZPosdAF87ap9jnRFEpc+AySBsFfjakPuO9Pj/nFPmW6SgjZYapf8vOyi7yCbduPrlfPXgIe1bGbpWnT20xoG1ukNrJcDRSBd5p1u48tVdZ9vCvcHwSPYr+iDqjB0An9ux+J84+1Wf0sHajWiwHp2F6h7W9rXcI160FS4PW5Dbred7vLF+r8V7aU2widXZDosfRQz69T72wR/laWJnFHrakbYcGjGXkVQMZxS/6Wcrd/xR3P6MtH5Jde3Qv+o24i717/N2BZ1obPyfjQeg7wzFFGeS10jp92+tGs17fmpKMxWKl6nG2fT2HLF2QaUBbsXjvs1iqh9h7Rq5PCCe1s89D7PeSbx+5l2KMUIOfNOrvxTVby+9AB+9+jJKd4HoXPG9GN6Jr0dXoOv7eIn7DXY9Zz4C2ZPGbco6h0qrB53GLeIYj0UgZx3wV9HzhHDL2vd0Q21Mf2Yk1u7AnbSLCs8Tr5JxI2xl7nMj8O+8U+8ux2Kgde12UQfTwHKVTjA+DkOYx7rkb3QaTm2B1HXv3yf4+mN2IrkSXo1+jS/i5gms3yfgOrnZDjpRaRGJDmmM38ekhyNhNj+9WD+vBHSXx2C7DsUlpVo86pHGpV1uV/JUW9YTSimaf8fgho8hD8roPZnco9y3sPQD/BzwvbG7jdzvOiH5EM130NWtdy+waGF2KfgEu4+579OTr2L+IM3+Lfsbff6Bm69ntKNXLaFCusb5ELViOowFy7aE/dzHG9bGVZ+LZnjJtzW7UbNSTXavsZjQcoJ1dK3sCqZ0Himd3kNdNyH05+jvscZXS3cHZOzh/HcfXaJv71Es7yv4BfT1C+Xs4Lz57BaV+if4r+gu43cCdd1DDlei/o5+ivwI/4exV1Hifnt+JZ/bBwiJ9qY5XyzlTlVHGz+npg2yLz9iKMnHf4GJXvn5oUH16kH2orespbduJZ98hI2HdoV55HXa4CIv8BNkvgfsVtr5r9MvL+CvWv03cIe8O/L6JMnL1HyjxU/Sf4HwJ18VjbuLsL2D7F+Bv0OM1lOrQFvRII4rLFiwjYVzCuDXASFUCicXaw1GZziaEvuxas42ntke3/KXecnqEMf2Mp2Jh562/kblAYsxVMhab/EwP/TvZXCbfWxpxb5O3aOsu9i7Djva+Sygp3K7Rax/gDlubQDQojNtpY2kxT2jHIY2jNqfJkJP4qNhf5k+MkbYzxL66nD2hzzjT2jP2M6YPsZVU6PxDOeezKlHbkGZFEsesR96g/7azv2zH8RVI/wtYXMTPz2x/v8J+13nP7xrH7ij3W7jyC1j+Fff+yvYgf39jZH+Ce2+xbV8ELlFnt1mHjemes8u9xbfdPFcG8spsbTq2uM8bHedSamdQ+68IflDJ/jzNnn0Ms4VS47JGYd4N37pHe7WDfzdjWwfkvUZvvkY/vQgWl3FkY5mNWxK/79Ejrqldf2JcuspyN1FbF6PHI9QmMeAKrl3BvTfYK3VqDbY/eK7ZrED8dIzOZlZxZrEG8g9rBpLMsiP1Ycukn72Xy9ikXy5X9iXUjI120u/1sD23Q7YePreXnO9qryk+fpnSXmf07aA3PtIoYLn8ylh8MW7lEpsesQftJeff2SPfZn0S7x+wv3ikWabNufo1g5fv8qo571lF5jIHWsneymaZnvGw+oS3eYqWta060r47o7Npsj+GdZYhLjyhzp9qJtaPvU5wu62cb7B/vant1sboTrZR2x5uMK5dpf1uaRx8yPysn62nm/VLn9CBsu16VXrXtMapdJwNy287l1xJaSuZx45hDubHOSHjVBD3bDYdMYYNMftyuZn18SrOHWfQBrqo727qeZC9dCdtfIOwVrvLPvQ+Jba4z57sFvvoduaNd+M+S3rqAR0D9GkO8Zg52CPmdX2IQnVmMt/6NvGrFnmnVKdfl1XRF0vVL6uYdVpG5bRYOHZPKVs7F1+mowI7KnHXShnFMswQhfEQrfCEPXYfe+9nsEJ7nIf8pr7cGYwBbOZ4i37+B9nYtt1Jj39C7Q1rmxvKGltImy0BuyYzh+8d/TcPU8wk8z6Z19D29l2C649KlZPNNcKRsuecZhTrj8c8w5ppW33YOfcM+zs3MuzTkVQXc+kH6oWdZPFU8RhXOshYdNHJfLMnGG90aQbqRvfJ7MCerYRVZ3PdhqxjCdc6TOXb8AlmLGKWt7btqyynlI4Lw5nSVHA8pCOtfrW1ie3scvIyjsz8vIQfuz+PxxTPmAO40Z+0yw7qQlp/D3O5Pt7frePgbh0XpPWNT5lmDSWq7fdgzzl8E91KxnPitTvurbh9T1zPuOV6lxIdF4UMc2eDfK7ZS1tLdHPvbtKal/te3WbiQ4FH9qn9e9Tne+n1XWyTT3T8aGdy+uPxfzf7m2GNlvZ9mXsnYb2rznxo5nGNQCvXKuUynkjO48G5mnl29lxAyrjcys/KhHN0dhZnIB5TW19zNihXG9h7bdnSOJsZ1JG5HZ33qxe4Me1AYn5uMJ7jsdEyrW/zMtoXlmnLlFY8P/Gd2mxd0+IYT4rfkb/HHCKVwzh3FiQ5EzucldGktZf2b+xcv+b5pjVKDCfm5hyzgWDuL/StSNnbllcej3NcWxK714PbgngVz1xdf+cZ23U8lnFtzDiVwziXr/cGH62q9FvljI63XLswAeOSHD1ECWZeh352N7SBP+NHOb7Wcn5TuihuxZaxXckTMm7gChdhXBJzKTyr5/mWaoZZza+C63WNTC17gAqN9m5LRv1Cs2e+vfj7XRZQOoLn2fskE5wAi7ZydYxjPCtgPCVgPAHSugwkjE+FthS9WHreemirQdf/2FYiUaFGc54Xz3inclD4ykjzyXIlg6fP1q9C3cq0bMaNythaOaNx5sVSpjn+qEOpSainSdf1zGBMlP5+PK5VFcm5mOcVV0slGM3JWouXn3EDV42Mh2UyiTmtQs9Pc361HuUmo66Z8J158Re2LTiehvMNjP9vinMxWwrPmwoJimE8kXaaAs7VOgYaqd5S2reeaxebwXAheoPlXIfXxjXKC3GuGdcm4p6qov3m9bcSeOk0SpOf8YfKeBLXHk3jlcmIPmNeYJUSjjProKepKCEabeNK841cB/oF9ttwbh6uTcU9dYwO7+btdhrSNyNmLc2K1TYDcWtqLePJOC+r/GZgv5YZcaFNLFwB7x+PMs3Mblab9WYrvw2S1b/yDc16nFuKa824Z7zOs78LK5cjGs3mKtAlXL9o21h+xk3gK+uqW2CXcbBK4bZsZxLq6RUtqHk17LpDv4OS9esHsL8D51bjWgvumZTTB7xNxg145qf6jbzPMmfl6ZGb0f7WmzXQy3SUqh5BQpnfEgtPgeZES+vB7ytwPcHvHOSruCM43oHzbbg+k7GhZkSveXNbGs+S7xuWx/8XIDfrsj1yI86uM9vMBtw3E0e1mmHnbtana6GVJpRZija7FTY9Yk6Zs/xi5zz+nsLxXpxfi+stuK8hzube9paCbqfgma3xOmo3epql3wK42DUFVzajFW6Bdj6B3esK2kT6pUpcn4Ty83D3F7DmAdj1rPnB/Nn8iJ8fsH8C53bg2nLcMx331qHMu+mj0pz/kP9dYvtLuwZ5brxC3o0mPoIXiG9uNSuKYCytuBG1LoDfbkSsOgxfPg+u/2b+HT9/xv5pnPsTrrUxFjayJb+rXjnNfnMCLDkN3ixjimX08iXgPoeZgqyHn49WJ1/fF2NjiVtjUV8zaluJ/mg3fPgM/PlH8P0P/PyI/TM4txvXVuKeZtw79p3FLiuj5PvVYN3E2PoZWqv9JmMT2q58M78C1pC2uK+odjzabezkFM4NHEetAdd95mt+WXbcHKJtjzLC7kSseVGsHu3t2G/yBnocWm0LpBCLHqOM8kXnOX7vdxznNuLai/rj0R2rw0160Vr0uzPQflehve6FXc/w/wCcxd+jON6C8wuLyLlGc38cbrb9jUVUmgnPXQV77uT/fTjM76t34ngVzs8sIq8ezTlXcpM3ntXQ91TaZjl8bgO/LZPvbtfiWOwxtYix02jOq7O3UvVH6aFb+L+nlvPLKPkCtQXnJhc5Ph69Y6fszY5rq+G3Mq6dDpvab4VmYl/GsmM5fn+xNUbv+Di/rPJuvBbxuCH+f3QySy8zmWP0LUwx9YzOOZD8W4nOyFXHX+bUcs41o3PIxW3vep7r9bZU/P7Qfw3j5o9fppY3NZf5rrbku4dXq8HNV9fEXzQm56v/99rv29qct9gvutyXYsl3Ev98m3sHktZ3sO5d2/99tv8DJXD/sg==
    surface: eJzt0ssWgzAIAFH1/z+6p4ueqjU1IJAHc7OtgdEuS7T1cDKYq3ctnuvf+M73udXy2M/vqS7mZOvNVyxnf3tPdTUbWt9YM9OjKtb4BTIzfDOpbL0Zi99y1QIAAAAAAAAAAAAAxrG1XiDQdjqzO/dadFu+NesvUOrVdNu+tevdnrsrrplk985kW+nUFv/O0D9puZH0ft3t2hO1TU/N5W1GniTdJWpOy+LvPhEzemr2Pz39s9sWz9x9r/WG0b2zdcvpZ/js7F9cO8fujdXv69f7b4L2OetdPXr3t2ue8f8nPtnPh39rn3LVfmRq3cvUCgAAAAAAAAAAgFm8ALMKDLc=
terrain:
  - {kind: trench, id: trench-1, at: [8.5, 13], group: trench-line-1, length: 11, right_bend: 36.87}
  - {kind: trench, id: trench-2, at: [16, 14.5], facing: 323.13, group: trench-line-1, length: 5, left_bend: 36.87, right_bend: -36.87}
  - {kind: trench, id: trench-3, at: [22, 16], group: trench-line-1, length: 8, left_bend: -36.87}
  - {kind: trench, id: trench-4, at: [38, 16], group: trench-line-2, length: 8, right_bend: -36.87}
  - {kind: trench, id: trench-5, at: [44, 14.5], facing: 36.87, group: trench-line-2, length: 5, left_bend: -36.87, right_bend: 36.87}
  - {kind: trench, id: trench-6, at: [51.5, 13], group: trench-line-2, length: 11, left_bend: 36.87}
  - {kind: trench, id: trench-7, at: [15.5, 5.5], group: trench-line-3, length: 7, right_bend: 26.565}
  - {kind: trench, id: trench-8, at: [20.5, 6.25], facing: 333.435, group: trench-line-3, length: 3.354, left_bend: 26.565, right_bend: -26.565}
  - {kind: trench, id: trench-9, at: [24, 7], group: trench-line-3, length: 4, left_bend: -26.565}
  - {kind: trench, id: trench-10, at: [36, 7], group: trench-line-4, length: 4, right_bend: -26.565}
  - {kind: trench, id: trench-11, at: [39.5, 6.25], facing: 26.565, group: trench-line-4, length: 3.354, left_bend: -26.565, right_bend: 26.565}
  - {kind: trench, id: trench-12, at: [44.5, 5.5], group: trench-line-4, length: 7, left_bend: 26.565}
  - {kind: bunker, id: pillbox, at: [30, 14], size: [5, 5]}
  - {kind: sandbags, id: sandbags-1, at: [3.5, 6], facing: 296.565, group: sandbags-line-1, length: 2.236}
  - {kind: sandbags, id: sandbags-2, at: [5.75, 7], group: sandbags-line-1, length: 3.5}
  - {kind: sandbags, id: sandbags-3, at: [8, 6], facing: 63.435, group: sandbags-line-1, length: 2.236}
  - {kind: sandbags, id: sandbags-4, at: [52, 6], facing: 296.565, group: sandbags-line-2, length: 2.236}
  - {kind: sandbags, id: sandbags-5, at: [54.25, 7], group: sandbags-line-2, length: 3.5}
  - {kind: sandbags, id: sandbags-6, at: [56.5, 6], facing: 63.435, group: sandbags-line-2, length: 2.236}
  - {kind: barrels, id: barrels-1, at: [31.5, 3], count: 6}
  - {kind: container, id: container-1, at: [24, 2], facing: 5, size: [4, 2, 2]}
  - {kind: fence, id: fence-1, at: [6, 20.5], facing: 350.538, group: fence-line-1, length: 6.083}
  - {kind: fence, id: fence-2, at: [11, 20.5], facing: 14.036, group: fence-line-1, length: 4.123}
  - {kind: fence, id: fence-3, at: [20.5, 22.75], facing: 354.289, group: fence-line-2, length: 5.025}
  - {kind: fence, id: fence-4, at: [25, 22.5], facing: 14.036, group: fence-line-2, length: 4.123}
  - {kind: fence, id: fence-5, at: [37.5, 22.5], facing: 351.87, length: 7.071}
  - {kind: fence, id: fence-6, at: [49.5, 20.5], facing: 348.69, group: fence-line-3, length: 5.099}
  - {kind: fence, id: fence-7, at: [54.5, 20.5], facing: 11.31, group: fence-line-3, length: 5.099}
  - {kind: crater, id: crater-1, at: [8, 27]}
  - {kind: crater, id: crater-2, at: [16, 26], size: [4, 4]}
  - {kind: crater, id: crater-3, at: [22, 31], size: [6, 6]}
  - {kind: crater, id: crater-4, at: [30, 26], size: [4.5, 4.5]}
  - {kind: crater, id: crater-5, at: [38, 31]}
  - {kind: crater, id: crater-6, at: [45, 25.5], size: [4, 4]}
  - {kind: crater, id: crater-7, at: [54, 28], size: [6, 6]}
  - {kind: crater, id: crater-8, at: [30, 38], size: [4, 4]}
  - {kind: crater, id: crater-9, at: [12, 35], size: [4, 4]}
  - {kind: marsh, id: marsh-1, at: [30, 32.5], facing: 10, size: [7, 4]}
  - {kind: ruin, id: farm, at: [47.5, 36], facing: 170, seed: 3, size: [7, 6], damage: 0.8}
  - {kind: wood, id: wood-1, at: [6, 42], facing: 20, seed: 2, size: [9, 7]}
  - {kind: rocks, id: rocks-1, at: [20, 41], facing: 15, size: [6, 4, 3]}
  - {kind: rocks, id: rocks-2, at: [39, 42], facing: 330, seed: 4, size: [5, 3.5, 2.5]}
objectives:
  - {id: left-trench, at: [10, 13], radius: 4}
  - {id: command-post, at: [30, 8], radius: 4}
  - {id: right-trench, at: [50, 13], radius: 4}
sides:
  - name: Guard
    scheme: olive
    zone: {at: [30, 9], size: [60, 18]}
    units:
      - id: left-section
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [heavy-bolter, laspistol]}
          - {count: 2}
        at: [9, 13]
      - id: second-section
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [flamer, laspistol]}
          - {count: 2}
        at: [22, 16]
      - id: third-section
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [flamer, laspistol]}
          - {count: 2}
        at: [38, 16]
      - id: right-section
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [heavy-bolter, laspistol]}
          - {count: 2}
        at: [51, 13]
      - id: left-support
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [autocannon, laspistol]}
          - {count: 2}
        at: [15.5, 5.5]
      - id: right-support
        profile: guardsman
        models:
          - {}
          - {profile: guard-sergeant}
          - {weapons: [missile-launcher, laspistol]}
          - {count: 2}
        at: [44.5, 5.5]
      - id: command
        profile: guardsman
        models:
          - {}
          - {weapons: [plasma-gun, laspistol]}
          - {profile: guard-captain}
          - {profile: commissar}
          - {}
        at: [30, 8]
      - {id: ogryns, profile: ogryn, count: 3, at: [36, 2.5]}
  - name: Tyranids
    scheme: violet
    zone: {at: [30, 41], size: [60, 14]}
    units:
      - {id: left-brood, profile: termagant, count: 10, at: [13, 38.5], facing: 180}
      - {id: leapers, profile: hormagaunt, count: 10, at: [25, 37], facing: 180}
      - {id: right-brood, profile: termagant, count: 10, at: [55, 40], facing: 180}
      - {id: stealers, profile: genestealer, count: 5, at: [37, 37], facing: 180}
      - {id: warriors, profile: tyranid-warrior, weapons: [devourer, bonesword], count: 3, at: [30, 43], facing: 180}
      - {id: second-wave, profile: hormagaunt, count: 10, reserve: {turn: 2}}
