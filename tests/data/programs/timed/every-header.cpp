#include <bits/stdc++.h>

#include "iostream.cpp"
