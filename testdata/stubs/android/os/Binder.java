package android.os;

public class Binder {}
