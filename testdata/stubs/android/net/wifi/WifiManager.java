package android.net.wifi;

public class WifiManager {}
