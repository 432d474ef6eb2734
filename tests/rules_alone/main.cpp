// The build links all of every job's rules into this, with nothing but what those libraries name.

int main() {}
